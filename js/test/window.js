// As much of a browser as keeping a drawing needs.

class Storage {
  getItem(name) {
    return this[name];
  }
  setItem(name, value) {
    this[name] = value;
  }
  removeItem(name) {
    delete this[name];
  }
}

export const fakeStorage = (items = {}) => Object.assign(new Storage(), items);

export function fakeWindow(baseUrl = "/") {
  const events = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"])
    globalThis[name] = events[name].bind(events);
  globalThis.location = { pathname: "/lab" };
  globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ baseUrl }) }) };
}
