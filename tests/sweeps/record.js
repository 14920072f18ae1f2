// Notes what the system does while a sweep uses it: templates drawn, handlers called, errors, and what leaves the page.

/** walk.spec.js begins each template with this comment, which names its file. */
const MARK = /<!--(templates\/[^>]+)-->/g;

export const record = {
  templates: new Set(),
  /** Whether each handler of each table has been called. Tables that share a handler's code share its place here. */
  handlers: new Map(),
  calls: [],
  errors: [],
  /** How many files, copies and printouts have been asked for. */
  outputs: 0,
};

const watched = new WeakMap();

/** Stands for one handler, in whichever table it is. */
export const handlerIdOf = (table, name) => watched.get(table)?.[name] ?? name;

function watchTable(seat, table) {
  if (!table || watched.has(table)) return;
  const ids = {};
  watched.set(table, ids);
  for (const [name, handler] of Object.entries(table)) {
    const id = (ids[name] = `${name}: ${String(handler).replace(/\s+/g, " ").slice(0, 100)}`);
    record.handlers.set(id, record.handlers.get(id) ?? false);
    table[name] = (control, ...rest) => {
      record.handlers.set(id, true);
      const { id: subject = "", input, change } = control.dataset;
      const kind = { isDraft: input !== undefined || handler.opens?.(control, ...rest), isPress: change === undefined };
      record.calls.push({ seat: seat.name, handler: name, id: subject, value: control.value ?? "", ...kind });
      return handler(control, ...rest);
    };
    Object.assign(table[name], handler);
  }
}

/** The table of handlers that serves an element. */
export function tableOf(element) {
  const seat = element.ownerDocument.defaultView;
  for (let part = element; part; part = part.parentElement) {
    const table = part.view?.handlers ?? seat.foundry.applications.instances.get(part.id)?.handlers;
    if (table) return table;
  }
  return undefined;
}

export function watchTables(seat) {
  for (const element of seat.document.querySelectorAll(".lok")) watchTable(seat, tableOf(element));
}

export function startRecording(seat) {
  const { foundry, game } = seat;
  const { handlebars } = foundry.applications;
  const { renderTemplate } = handlebars;
  handlebars.renderTemplate = async (...args) =>
    (await renderTemplate(...args)).replace(MARK, (_mark, file) => (record.templates.add(file), ""));
  seat.addEventListener("error", ({ message }) => record.errors.push(message));
  seat.addEventListener("unhandledrejection", ({ reason }) => record.errors.push(reason.message));
  foundry.utils.saveDataToFile = game.clipboard.copyPlainText = () => record.outputs++;
  // Before the system hears of any gesture.
  for (const type of ["click", "input", "dragstart"]) {
    seat.addEventListener(type, () => watchTables(seat), { capture: true });
  }
}
