// A bundle is a JSON value whose typed arrays are stored raw after it, and are read back as zero-copy views.

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float32Array };

interface ArrayReference {
  $array: keyof typeof ARRAY_TYPES;
  offset: number;
  length: number;
}

const alignSize = (size: number): number => Math.ceil(size / 4) * 4;

export function packBundle(value: unknown): Uint8Array<ArrayBuffer> {
  const arrays: { offset: number; bytes: Uint8Array }[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_key: string, item: unknown): unknown => {
    if (!ArrayBuffer.isView(item)) return item;
    const offset = size;
    arrays.push({ offset, bytes: new Uint8Array(item.buffer, item.byteOffset, item.byteLength) });
    size += alignSize(item.byteLength);
    return { $array: item.constructor.name, offset, length: (item as Uint8Array).length };
  });
  const text = new TextEncoder().encode(json);
  const start = 4 + alignSize(text.length);
  const bundle = new Uint8Array(start + size);
  new DataView(bundle.buffer).setUint32(0, text.length, true);
  bundle.set(text, 4);
  for (const { offset, bytes } of arrays) bundle.set(bytes, start + offset);
  return bundle;
}

export function unpackBundle(buffer: ArrayBuffer): unknown {
  const textLength = new DataView(buffer).getUint32(0, true);
  const start = 4 + alignSize(textLength);
  const revive = (item: unknown): unknown => {
    if (typeof item !== 'object' || item === null) return item;
    // Tables of tuples are large and contain no typed arrays.
    if (Array.isArray(item)) return Array.isArray(item[0]) ? item : item.map(revive);
    if (!('$array' in item)) return Object.fromEntries(Object.entries(item).map(([key, part]) => [key, revive(part)]));
    const { $array, offset, length } = item as ArrayReference;
    return new ARRAY_TYPES[$array](buffer, start + offset, length);
  };
  return revive(JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, textLength))));
}
