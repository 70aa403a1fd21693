/** Works its answer out when it is first asked for. */
export function once<Value extends object | boolean>(work: () => Value): () => Value {
  let known: Value | undefined;
  return () => (known ??= work());
}

/** Works each object's answer out once. Hundreds of mistakes are tried on the same case. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
