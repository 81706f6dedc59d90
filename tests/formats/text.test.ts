import { expect, it } from 'vitest'
import { fileName } from '@/formats/bytes/file-name'
import { readNumber } from '@/formats/table/number-text'

it.each([
  ['+2', 2],
  ['−1', -1],
  [' 3,4 ', 3.4],
  ['1\u202f200', 1200],
  ['007', 7],
  ['-0', 0],
])('reads "%s" as %d', (text, value) => {
  expect(readNumber(text, { min: -5, max: 2000, decimals: true })).toBe(value)
})

it.each([
  ['', 'field.notANumber'],
  ['4o', 'field.notANumber'],
  ['1e2', 'field.notANumber'],
  ['0x10', 'field.notANumber'],
  ['4 7', 'field.notANumber'],
  ['4,5', 'field.notWhole'],
  ['1,000', 'field.notWhole'],
  ['1.000', 'field.notWhole'],
  ['101', 'field.outOfRange'],
  ['-1', 'field.outOfRange'],
])('explains why "%s" is no score', (text, key) => {
  expect(readNumber(text, { min: 0, max: 100 })).toEqual({ key, params: { min: 0, max: 100 } })
})

it.each([
  ['Ryl ’Tavamee', 'Ryl ’Tavamee.pdf'],
  ['../../etc/passwd', 'etc passwd.pdf'],
  ['C:\\Windows', 'C Windows.pdf'],
  ['CON', 'CON!.pdf'],
  ['. CON', 'CON!.pdf'],
  ['...', 'Matricule.pdf'],
])('makes a file name of "%s"', (text, name) => {
  expect(fileName(text, 'pdf')).toBe(name)
})
