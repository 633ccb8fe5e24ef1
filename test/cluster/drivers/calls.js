// Makes the calls of drivers.pl through node-postgres.
const fs = require('fs');
const { Client } = require('pg');

let firstRow;

const NATIVE = {
  int: Number,
  long: BigInt,
  float: Number,
  decimal: String,
  string: String,
  bool: (text) => text === 'true',
  uuid: String,
  bytes: (text) => Buffer.from(text, 'hex'),
  date: (text) => new Date(`${text}T00:00`),
  time: (text) => new Date(text),
  local: (text) => new Date(text),
  seconds: (text) => `${text} seconds`,
  ints: (text) => text.split(',').map(Number),
  floats: (text) => text.split(',').map(Number),
  column: (text) => firstRow[text],
};

function native(parameter) {
  const [, kind, text] = parameter.match(/(\w+):(.*)/);
  return NATIVE[kind](text);
}

function shown(value) {
  if (Buffer.isBuffer(value)) return `\\x${value.toString('hex')}`;
  if (Array.isArray(value)) return `{${value.map(shown)}}`;
  if (value instanceof Date) return value.getTime() / 1000;
  if (value?.toPostgres) return (value.minutes ?? 0) * 60 + (value.seconds ?? 0);
  return String(value);
}

async function main() {
  const client = new Client();
  await client.connect();
  for (const line of fs.readFileSync(0, 'utf8').split('\n').slice(0, -1)) {
    const [text, ...parameters] = line.split('\t');
    try {
      const { rows } = await client.query({ text, values: parameters.map(native), rowMode: 'array' });
      firstRow ??= rows[0];
      console.log(rows[0].map(shown).join('|'));
    } catch (error) {
      console.log(`error: ${error.message} ${error.hint ?? ''}`);
    }
  }
  await client.end();
}

main();
