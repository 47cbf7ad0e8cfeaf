// The shapes of noughts-app's View, and of the exports in ../src/lib.rs.

type Mark = "X" | "O";
/** The page passes most commands back without looking inside. */
type Command = string | object;

interface Square {
  cell: string;
  mark: Mark | null;
  label: string;
  is_playable: boolean;
  is_last: boolean;
  is_winning: boolean;
  is_lit: boolean;
  is_covered: boolean;
  sends_to: number[];
  note: string;
  badge: { worth: string; long: string; short: string } | null;
}

interface Board {
  width: number;
  height: number;
  squares: Square[];
  small_boards: { winner: Mark | null; is_active: boolean; is_winning: boolean }[];
  strikes: { from: number; to: number }[];
}

interface Choice {
  label: string;
  about: string;
  command: Command;
  is_chosen: boolean;
  is_enabled: boolean;
}

interface Action {
  label: string;
  key: string;
  command: Command;
  is_enabled: boolean;
  is_suggested: boolean;
  is_on: boolean | null;
}

interface View {
  title: string;
  rules: string[];
  board: Board;
  welcome: { games: Choice[]; opponents: Choice[]; openings: Choice[] } | null;
  status: string;
  detail: string;
  report: string;
  status_mark: Mark | null;
  is_thinking: boolean;
  evaluation: string;
  coach: string;
  notice: string;
  score: { name: string; mark: Mark | null; count: number }[];
  moves: string[];
  moves_shown: number;
  actions: Action[];
}

declare function wasm_bindgen(source: { module_or_path: ArrayBuffer }): Promise<unknown>;

declare namespace wasm_bindgen {
  function faultInSettings(text: string): string | undefined;
  function faultInRecord(text: string): string | undefined;

  class Table {
    constructor(settings: string, unfinished: string, seed: number);
    view(): string;
    apply(command: string): boolean;
    commandForKey(key: string): string | undefined;
    settle(cursor?: number): number;
    job(): string | undefined;
    jobIsMove(): boolean;
    answer(answer: string): void;
    tell(sentence: string): void;
    settings(): string;
    unfinished(): string | undefined;
    record(): string;
    isInGame(): boolean;
    link(): string;
    openLink(fragment: string): boolean;
    openRecord(text: string): boolean;
  }

  class Mind {
    think(job: string): string;
  }
}
