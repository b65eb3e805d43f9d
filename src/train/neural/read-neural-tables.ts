import { readFileSync } from 'node:fs';
import { buildVocabularyTables } from '../../engine/language-model/neural/vocabulary.ts';
import type { LstmTables, MatrixTable, NeuralTables } from '../../model/neural-tables.ts';

const HEADER_OFFSET = 8;

type SafetensorsHeader = Partial<Record<string, { dtype: string; data_offsets: [number, number] }>>;

/** Reads the safetensors file that training/context_model/weights.py writes. */
export function readNeuralTables(path: string): NeuralTables {
  const file = readFileSync(path);
  const dataOffset = HEADER_OFFSET + Number(file.readBigUInt64LE(0));
  if (dataOffset > file.length) throw new Error(`${path} is not a safetensors file: its header exceeds its size`);
  const header: SafetensorsHeader = JSON.parse(file.toString('utf8', HEADER_OFFSET, dataOffset));

  const readTensor = (name: string, dtype: string): ArrayBuffer => {
    const entry = header[name];
    if (entry?.dtype !== dtype || dataOffset + entry.data_offsets[1] > file.length) {
      throw new Error(`${path} has no complete tensor "${name}" with dtype=${dtype}`);
    }
    return new Uint8Array(file.subarray(dataOffset).subarray(...entry.data_offsets)).buffer;
  };
  const readFloats = (name: string): Float32Array => new Float32Array(readTensor(name, 'F32'));
  const readMatrix = (weightName: string, biasName: string = weightName.replace('weight', 'bias')): MatrixTable => {
    const weights = new Int8Array(readTensor(weightName, 'I8'));
    const scales = readFloats(`${weightName}_scale`);
    return { weights, scales, biases: header[biasName] ? readFloats(biasName) : new Float32Array(scales.length) };
  };
  const readLstm = (name: string): LstmTables => ({
    input: readMatrix(`${name}.input.weight`),
    bottleneck: readMatrix(`${name}.bottleneck.weight`),
    recurrent: readMatrix(`${name}.recurrent.weight`),
  });

  const blockCount = Object.keys(header).filter((name) => name.endsWith('.up.weight')).length;
  return {
    vocabulary: buildVocabularyTables(new TextDecoder().decode(readTensor('vocabulary', 'U8')).split('\n')),
    logFrequencies: readFloats('log_frequency'),
    embedding: readMatrix('embedding.weight', 'word_bias'),
    shapeEmbedding: readFloats('shape_embedding'),
    left: readLstm('left'),
    right: readLstm('right'),
    merge: readMatrix('merge.weight'),
    blocks: Array.from({ length: blockCount }, (_, index) => ({
      up: readMatrix(`blocks.${index}.up.weight`),
      down: readMatrix(`blocks.${index}.down.weight`),
    })),
    project: readMatrix('project.weight'),
  };
}
