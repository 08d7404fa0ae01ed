// Small facts that only this device needs, and that it can do without.

/** @param {string} name @param {number} size how many of the latest entries are kept */
export function deviceMemory(name, size) {
  /** @returns {Map<string, string>} */
  function entries() {
    try {
      return new Map(JSON.parse(localStorage.getItem(name) ?? "[]"));
    } catch {
      return new Map();
    }
  }

  /** @param {string} key @param {string} value */
  function set(key, value) {
    try {
      localStorage.setItem(name, JSON.stringify([...entries().set(key, value)].slice(-size)));
    } catch {
      // Storage is full or forbidden.
    }
  }

  return { get: (/** @type {string} */ key) => entries().get(key), set };
}
