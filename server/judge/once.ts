/** Works its answer out when it is first asked for. */
export function once<Value extends object | boolean>(work: () => Value): () => Value {
  let known: Value | undefined;
  return () => (known ??= work());
}

/** Works each text's answer out once. */
export function oncePerText<Value>(work: (text: string) => Value): (text: string) => Value {
  return remembering(new Map(), work);
}

/** Works each object's answer out once. Hundreds of mistakes are tried on the same case. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  return remembering(new WeakMap(), work);
}

function remembering<Key, Value>(
  known: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  work: (key: Key) => Value,
): (key: Key) => Value {
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
