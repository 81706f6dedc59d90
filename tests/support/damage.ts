import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'

// Each takes a sound file and gives an arbitrary of damaged copies.

const placeIn = (list) => fc.noBias(fc.nat(list.length - 1))

export function damagedBytes(file) {
  const bytes = Buffer.from(file)
  const at = placeIn(bytes)
  const noise = fc.oneof(
    fc.uint8Array({ minLength: 1, maxLength: 4 }),
    fc.constantFrom(...'09-,;"<>\n\0').map((text) => Buffer.from(text)),
  )
  const spliced = (start, length, insert) =>
    Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + length)])
  return fc.oneof(
    at.map((end) => bytes.subarray(0, end)),
    fc.tuple(at, noise).map(([start, insert]) => spliced(start, insert.length, insert)),
    fc.tuple(at, fc.nat(40), noise).map((edit) => spliced(...edit)),
  )
}

const INHERITED = ['__proto__', 'constructor', 'prototype', 'toString', 'toJSON']
const ODD_VALUES = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  '',
  '../x',
  [],
  [[]],
  {},
  { polluted: true },
  ...INHERITED,
]

/** Every value inside JSON data, as its holder and its key. */
export const slotsOf = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : []

/** As JSON.parse would, whatever the key. */
export const setOwn = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, configurable: true, writable: true })

/** Mostly still JSON, so that the damage gets past the parser: a value is replaced, or gains a strange neighbour. */
export function damagedJson(file) {
  const place = placeIn(slotsOf(JSON.parse(file)))
  const neighbour = fc.option(fc.constantFrom(...INHERITED), { freq: 2 })
  const edited = fc.tuple(place, neighbour, fc.constantFrom(...ODD_VALUES)).map(([index, newKey, value]) => {
    const json = JSON.parse(file)
    const [holder, key] = slotsOf(json)[index]
    setOwn(holder, newKey ?? key, value)
    return Buffer.from(JSON.stringify(json))
  })
  return fc.oneof(damagedBytes(file), edited, edited)
}

export function damagedGzippedJson(file) {
  const inside = damagedJson(gunzipSync(file)).map((bytes) => gzipSync(bytes))
  return fc.oneof(damagedBytes(file), inside, inside)
}

export function damagedZip(file) {
  const parts = unzipSync(file)
  const inside = Object.keys(parts).map((name) =>
    damagedBytes(parts[name]).map((part) => zipSync({ ...parts, [name]: part })),
  )
  return fc.oneof(damagedBytes(file), fc.oneof(...inside))
}
