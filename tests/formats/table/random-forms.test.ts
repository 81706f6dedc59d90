import fc from 'fast-check'
import { writeOds } from 'hucre/ods'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { read } from '@tests/support/table-summary'

describe('random records, in a random mix of forms', () => {
  const score = fc.integer({ min: 10, max: 99 })
  const SPECIES = {
    unggoy: ['Unggoy', 'Grunt'],
    human: ['Human', 'Humain'],
    'kig-yar': ['Kig yar', 'Jackal'],
  }
  const person = fc.record({
    dexterity: score,
    endurance: score,
    hitPoints: score,
    species: fc.constantFrom(...Object.keys(SPECIES)),
  })
  const weapon = fc.record({
    damage: score,
    range: score,
    weight: fc.integer({ min: 1, max: 9 }),
    category: fc.constantFrom('pistol', 'rifle'),
  })
  const flags = ['french', 'turned', 'titled', 'total', 'filler', 'numbered', 'ornate', 'reversed', 'unknown']
  const forms = fc.record({
    ...Object.fromEntries(flags.map((it) => [it, fc.boolean()])),
    file: fc.constantFrom(',', ';', '\t', 'xlsx', 'ods'),
  })

  const LISTS = {
    people: {
      record: person,
      headings: ({ french }) =>
        french
          ? ['Nom', 'Race', 'Dextérité', 'END', 'PV']
          : ['Character', 'Species', 'DEX', 'Endurance', 'HP'],
      cells: (it, { ornate }) => [
        SPECIES[it.species][Number(ornate)],
        ornate ? `${it.dexterity} (+${Math.floor(it.dexterity / 10)})` : it.dexterity,
        ornate ? `${it.endurance}%` : it.endurance,
        ornate ? `${it.hitPoints} PV` : it.hitPoints,
      ],
    },
    entries: {
      record: weapon,
      headings: ({ french }) =>
        french
          ? ['Arme', 'Type', 'Dégâts', 'Portée', 'Poids (kg)']
          : ['Weapon name', 'Category', 'Dmg', 'Range (m)', 'Weight'],
      cells: (it, { ornate }) => [
        { pistol: ['Handgun', 'Pistolet'], rifle: ['Rifle', 'Fusils'] }[it.category][Number(ornate)],
        it.damage,
        ornate ? `${it.range} m` : it.range,
        ornate ? `${it.weight * 1000} g` : it.weight,
      ],
    },
  }

  async function written(list, records, form) {
    const blank = (first) => [first, '', '', '', '']
    let rows = [list.headings(form), ...records.map((it) => [it.name, ...list.cells(it, form)])]
    if (form.filler) rows.splice(2, 0, blank(''), blank('N/A'))
    if (form.total) rows.push(['Total', '', 1, 1, 1])
    if (form.unknown) rows = rows.map((cells, at) => [...cells, at === 0 ? 'Mood' : ''])
    if (form.numbered)
      rows = rows.map((cells, at) => [at === 0 ? '#' : cells[0] === 'Total' ? '' : at, ...cells])
    if (form.reversed && !form.total) rows = rows.map((cells) => cells.toReversed())
    if (form.turned) rows = rows[0].map((_, column) => rows.map((cells) => cells[column]))
    if (form.titled) rows.unshift(rows[0].map((_, at) => (at === 0 ? 'Operation Harvest' : '')))
    if (form.file === 'ods') return writeOds({ sheets: [{ name: 'Feuille1', rows }] })
    if (form.file === 'xlsx')
      return writeXlsxFile(rows.map((cells) => cells.map((it) => (it === '' ? null : it)))).toBuffer()
    return rows.map((cells) => cells.join(form.file)).join('\r\n')
  }

  it.each(Object.keys(LISTS))('read back as the same %s', async (kind) => {
    const property = fc.asyncProperty(
      fc.array(LISTS[kind].record, { minLength: 1, maxLength: 4 }),
      forms,
      async (drawn, form) => {
        const records = drawn.map((it, at) => ({ ...it, name: `Zork ${'ABCD'[at]}` }))
        expect(await read(await written(LISTS[kind], records, form))).toMatchObject({
          [kind]: records,
          problems: [],
        })
      },
    )
    await fc.assert(property, { numRuns: 100 })
  })
})
