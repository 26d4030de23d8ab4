// What the client keeps across reloads. Where a browser refuses storage, or it
// is full, values last as long as the page.

const PREFIX = 'dicecup.';
const unsaved = new Map();

export function load(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

/** Saves a value, or with null removes it. */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Whether the value will still be there after a reload. */
export const isDurable = (name) => !unsaved.has(name);

export function onChangeInOtherTab(name, listener) {
  addEventListener('storage', (event) => {
    if (event.key === null || event.key === PREFIX + name) listener();
  });
}
