/** The list without each half, then without each quarter, and so on down to single items. */
export function removals<Item>(items: readonly Item[]): Item[][] {
  const shorter: Item[][] = [];
  for (let size = items.length; size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < items.length; start += size) shorter.push(items.toSpliced(start, size));
  }
  return shorter;
}
