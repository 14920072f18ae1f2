/** Names that the language, Handlebars and test runners probe for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "asymmetricMatch", "$$typeof"]);

export function notModelled(what: string): Error {
  return new Error(`The playground has no ${what}. If Foundry does, model it here from a public source.`);
}

/**
 * Makes reading an unknown member throw. The proxy is the object's prototype, so known members are read at full speed.
 */
export function strict<T extends object>(object: T, label: string): T {
  const behind = Object.create(Object.getPrototypeOf(object) as object) as object;
  const trap = new Proxy(behind, {
    get(target, key, receiver: object): unknown {
      const known = typeof key === "symbol" || key in target || PROBES.has(key);
      if (known || Object.hasOwn(receiver, "constructor")) return Reflect.get(target, key, receiver);
      throw notModelled(`${label}.${key}`);
    },
  });
  return Object.setPrototypeOf(object, trap) as T;
}

/** Applies `strict` to a namespace and to those nested in it, such as `foundry.applications.api`. */
export function strictNamespace<T extends object>(namespace: T, label: string): T {
  for (const [key, value] of Object.entries(namespace) as [string, unknown][]) {
    if (value && Object.getPrototypeOf(value) === Object.prototype) strictNamespace(value, `${label}.${key}`);
  }
  return strict(namespace, label);
}
