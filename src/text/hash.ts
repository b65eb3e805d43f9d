/** Mixes `value` into `seed`. Models store these hashes, so a change here is a change of format. */
export function mixHash(seed: number, value: number): number {
  const x = Math.imul(seed ^ (seed >>> 15), 0x85ebca6b) + Math.imul(value, 0x9e3779b1);
  const y = Math.imul(x ^ (x >>> 16), 0xc2b2ae35);
  return y ^ (y >>> 15);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mixHash(hash, text.charCodeAt(index));
  return hash;
}
