/** An array, or something that makes its items as they are asked for. */
export interface List<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}
