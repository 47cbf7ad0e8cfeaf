// The Web Worker. Its first message is the wasm, and each later one is a job.

/** @type {Promise<wasm_bindgen.WebThinker> | undefined} */
let thinker;

Object.assign(globalThis, { tellProgress: (/** @type {string} */ progress) => postMessage({ progress }) });

onmessage = async ({ data }) => {
  try {
    if (thinker) postMessage({ answer: (await thinker).think(data) });
    else await (thinker = wasm_bindgen({ module_or_path: data }).then(() => new wasm_bindgen.WebThinker()));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
