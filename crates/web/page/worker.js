// The Web Worker. Its first message is the wasm, and each later one is a job.

/** @type {Promise<wasm_bindgen.Mind> | undefined} */
let mind;

onmessage = ({ data }) => {
  if (mind) mind.then((ready) => postMessage(ready.think(data))).catch(reportError);
  else mind = wasm_bindgen({ module_or_path: data }).then(() => new wasm_bindgen.Mind());
};
