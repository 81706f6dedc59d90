import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { openedKindOf } from '@/host/host'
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
  const [there, gone] = inbox.collect()
  expect(inbox.collect()).toEqual([])
  expect((await inbox.read(there)).name).toBe('package.json')
  await expect(inbox.read(there)).rejects.toThrow('No file has this ticket')
  expect(await refusalOf(() => inbox.read(gone))).toBe('gone.matricule: no such file or folder')
})

it('sends a file to its reader by its ending, in any case', () => {
  const names = ['ROSTER.XLSX', 'a.csv', 'a.csv.matricule', 'csv']
  expect(names.map(openedKindOf)).toEqual(['table', 'table', 'matricule', 'matricule'])
})
