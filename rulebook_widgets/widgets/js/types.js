/**
 * @typedef {Record<string, string | number>} Rulings
 * @typedef {{name: string, value: string}} Action A name, and its value as JSON text.
 * @typedef {{state: string, rulings: Rulings}} Position
 * @typedef {Position & {action?: Action}} Question
 *
 * @typedef {object} Reply What `Session.reply` gives. With no frame, the old one stays.
 * @property {string | null} state
 * @property {string | null} html
 * @property {string} notice
 * @property {boolean} refused
 * @property {boolean} [error]
 * @property {[string, string] | null} [file]
 * @property {boolean} [begins] The state is another piece of work.
 * @property {Rulings | null} [rulings] Rulings that came with the state.
 *
 * @typedef {object} Move One thing that the reader did: an action, a tool, or new rulings.
 * @property {string} [id] Tells it from the same move made again.
 * @property {Action} [action]
 * @property {string} [form] The form that sent the action, which is cleared if it is accepted.
 * @property {string} [field] The box that sent the action, and its `text`, which stays if it is refused.
 * @property {string} [text]
 * @property {boolean} [refused] The text was refused on an earlier visit, so no result is shown until it is answered.
 * @property {"undo" | "redo" | "reset"} [tool]
 * @property {Rulings} [rulings]
 *
 * @typedef {{state: string, rulings?: Rulings}} Step An undo step. It has rulings if it changes them.
 *
 * @typedef {object} Typed What is in a field, and not yet in the state.
 * @property {string} field
 * @property {string} text
 * @property {Action} [unsent] What leaving the field would send.
 * @property {boolean} [refused] The field is marked as refused.
 * @property {boolean} [kept] It waits for its field, when that is not on show.
 *
 * @typedef {Position & {undo: Step[], redo: Step[], waiting: Move[], typed: Typed[]}} Work
 *   A position with its history, and all that the reader has done to it that has no answer yet.
 *
 * @typedef {object} Store Where a host's work is held. Another tab may change it at any time.
 * @property {() => Work} read
 * @property {(work: Work, moved?: {label: string, begins: boolean}) => void} write
 * @property {() => void} [flush] Make what was written last, before any wait.
 * @property {boolean} [canGoBack] Whether Undo can return to the work that came before.
 *
 * @typedef {object} Config What `chrome.widget_html` writes on a widget's root.
 * @property {string} id
 * @property {string} spec
 * @property {string} start
 * @property {Rulings} own The rulings that the author set it up with.
 * @property {Record<string, [string, Record<string, string>]>} wording Each switch's question, and its answers by value.
 * @property {Record<string, string>} defaults The switches that matter to it.
 * @property {boolean} fixed
 * @property {boolean} remembered
 * @property {string} list Its list of saved work, as `GAME/KIND`, if it has one.
 * @property {boolean} named Whether its state holds the name of the work.
 * @property {string} form Widgets of one form read each other's states alike.
 * @property {string} game
 * @property {string[]} needs
 *
 * @typedef {object} Backend Where a host's answers come from.
 * @property {(question: Question) => Reply | Promise<Reply>} ask Rejects if Python is out of reach.
 * @property {(name: string, value: string) => void} rule The reader changed a switch.
 * @property {(question: Question) => Reply | undefined} [cached] The answer, if it needs no Python.
 * @property {(moved: boolean) => void} [shown] A frame is in the page; `moved` if by the reader.
 * @property {(why: string) => void} [unopened] The work cannot be drawn.
 * @property {(file: File) => Promise<boolean>} [restore] Takes a file that is not the view's own.
 * @property {Record<string, (() => void) | undefined>} [tools] Its own `data-host` tools.
 */
export {};
