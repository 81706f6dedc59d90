import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { openedKindOf, readWhole } from '@/host/host'
import { refusalOf } from '@tests/support/records'
import { Inbox, pathsIn } from '../../electron/inbox'

it('finds the files on a command line, and neither the switches nor the app', () => {
  const files = [resolve('a.matricule'), resolve('Inès 2.csv')]
  const named = ['a.matricule', '--no-sandbox', pathToFileURL(files[1]).href]
  expect(pathsIn(['matricule', ...named], false)).toEqual(files)
  expect(pathsIn(['electron', '--inspect=0', '.', ...named], true)).toEqual(files)
})

it('hands each file over once, and names one that is missing', async () => {
  const inbox = new Inbox()
  inbox.receive([resolve('package.json'), resolve('gone.matricule')])
  const [there, gone] = (await inbox.collect()).map((file) => ({
    ...file,
    read: () => inbox.read(file.ticket),
  }))
  expect(await inbox.collect()).toEqual([])
  expect(await readWhole(there)).toEqual({
    name: 'package.json',
    bytes: new Uint8Array(readFileSync('package.json')),
  })
  expect(() => inbox.read(2)).toThrow('No file has this ticket')
  expect(await refusalOf(() => readWhole(gone))).toBe('gone.matricule: no such file or folder')
})

it('sends a file to its reader by its ending, in any case', () => {
  const names = ['ROSTER.XLSX', 'a.csv', 'a.csv.matricule', 'csv']
  expect(names.map(openedKindOf)).toEqual(['table', 'table', 'matricule', 'matricule'])
})
