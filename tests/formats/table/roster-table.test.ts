import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { blankTable, exportRoster } from '@/formats/table/roster/export'
import { checkedRecords, planImport } from '@/formats/table/plan'
import { unmapped } from '@/formats/table/table'
import { tidy } from '@/formats/table/spreadsheet/grid'
import { looseKey } from '@/formats/table/spreadsheet/words'
import { translatorFor } from '@/locales/translator'
import { copyFor } from '@/core/secrets/players-view'
import { LANGUAGES } from '@/core/i18n/text'
import { addAdjustment, changeItem } from '@/games/halo/rules/build'
import { editField } from '@/games/halo/rules/copies'
import { GRADES } from '@/games/halo/rules/npcs/grades'
import { catalogue, sequentialIds } from '@tests/support/halo'
import { ready, some } from '@tests/support/npcs'
import { campaignRecord, characterRecord, game, refusalOf } from '@tests/support/records'
import { asFrenchExcel, joined, ROSTER_ROWS } from '@tests/support/roster-rows'
import { planOf, targetOf } from '@tests/support/roster-table'

const { say } = translatorFor('en')
const rules = game.defaultRuleset()
const charactersOf = ({ characters }) => characters.map(({ record }) => record.data)
const derived = ({ sheet }) => game.statBlock(sheet, rules).derived
const wording = ({ sheet }) => game.statBlock(sheet, rules).lines.map(({ parts }) => parts.map(say).sort())
const itemsOf = ({ sheet }) => sheet.build.items
const only = async (text) => charactersOf(await planOf(text))[0]
const text = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)

const clean = joined(ROSTER_ROWS)
const reference = await planOf(clean)
const [maelle, ines, priest, gezh, orsa] = charactersOf(reference)

describe('a roster table', () => {
  it('gives the figures that the rulebook does', () => {
    // Armour, plus the Dexterity bonus × 1 (medium), × 2 (light), × 3 (none) or ÷ 2 rounded up (heavy), plus a shield.
    const figures = charactersOf(reference).map(derived)
    expect(figures.map((it) => [it.armorClass, it.touchArmorClass, it.unawareArmorClass])).toEqual([
      [10, 4, 6],
      [13, 10, 3],
      [9, 9, 0],
      [15, 13, 2],
      [12, 3, 9],
    ])
    expect(figures.map((it) => [it.hitPoints, it.maxHitPoints, it.maxShieldPoints])).toEqual([
      [40, 40, 0],
      [36, 36, 0],
      [28, 28, 0],
      [24, 24, 0],
      [55, 55, 30],
    ])
    expect(reference.problems).toEqual([])
  })

  it('takes items from the catalogue, overrides them, and makes the others', () => {
    expect(itemsOf(maelle).map(({ entry, edited }) => [entry.id, edited])).toEqual([
      ['marine-armor', []],
      ['ma5b', []],
    ])
    expect(itemsOf(ines)[1]).toMatchObject({
      edited: ['damage'],
      entry: { id: 'scout-carbine', damage: 21, sources: { damage: 'user' } },
    })
    expect(itemsOf(priest)).toEqual([])
    expect(itemsOf(gezh).at(-1).entry).toEqual(catalogue.get('plasma-pistol').entry)
    expect(itemsOf(orsa).at(-1)).toMatchObject({
      origin: null,
      entry: {
        category: 'rifle',
        fireFamily: 'single',
        weight: 0,
        technology: 'none',
        damage: 14,
        damageTypes: ['energy'],
      },
    })
    expect(reference.warnings.map(say)).toEqual([
      'row 6, column M (Armure): “Cuirasse dorée” is not in the catalogue: made as a weightless custom item',
      'row 6, column Q (Arme): “Lance d’apparat” is not in the catalogue: made as a weightless custom item',
    ])
  })

  const english =
    'Name|Species|agi|CHA|Dexterity|End|STR|Int|Perception|W|Max HP|SP|Armor|Armour bonus|armor_category|Shield bonus|Weapon|Weapon bonus|Dmg|Damage type|Skills|Squad|Tags|Notes'
  const typed = ROSTER_ROWS.map((cells) =>
    cells.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell || null)),
  )
  it.each([
    ['French Excel', asFrenchExcel],
    ['English headings', () => joined(ROSTER_ROWS.with(0, english.split('|')))],
    ['another order', () => joined(ROSTER_ROWS.map((cells) => cells.toReversed()))],
    ['UTF-16 with tabs', () => Buffer.from(`\ufeff${joined(ROSTER_ROWS, '\t', '\r\n')}`, 'utf16le')],
    ['a BOM, a sep= line and CR', () => `\ufeffsep=;\r${joined(ROSTER_ROWS, ';', '\r')}`],
    [
      'decimal commas',
      () =>
        joined(
          ROSTER_ROWS.map((row) => row.map((it) => it.replace(/^\d+$/, '$&,0'))),
          ';',
        ),
    ],
    [
      'Markdown',
      () =>
        joined(
          ROSTER_ROWS.toSpliced(
            1,
            0,
            ROSTER_ROWS[0].map(() => '---'),
          ).map((row) => ['', ...row, '']),
          '|',
        ),
    ],
    ['XLSX', () => writeXlsxFile(typed).toBuffer()],
  ])('gives the same characters from %s', async (_, file) => {
    const plan = await planOf(await file())
    expect(plan.problems).toEqual([])
    expect(charactersOf(plan)).toEqual(charactersOf(reference))
  })

  it('has no heading that two columns share', async () => {
    const owners = (await targetOf()).listings[0].columns.flatMap(({ headings }) => [
      ...new Set(headings.flatMap((it) => [it, it.replace(/\(.*\)/, '')]).map(looseKey)),
    ])
    expect(owners.filter((key, index) => owners.indexOf(key) !== index)).toEqual([])
  })

  it('joins the squads that the campaign has, and adds the others', async () => {
    const campaign = campaignRecord('campaign', {
      squads: [{ id: 'echo', name: 'Écho', leaderId: 'someone' }],
    })
    const plan = await planOf(
      'Name,Squad,Leader,Role,Player\nAnn,ECHO,x,,Léa\nBob,Lance,oui,modèle,\nCy,lance,,,',
      targetOf({ campaign }),
    )
    const [, lance] = plan.campaign.data.squads
    expect(plan.campaign.data.squads).toEqual([
      campaign.data.squads[0],
      { id: lance.id, name: 'Lance', leaderId: plan.characters[1].record.id },
    ])
    expect(charactersOf(plan).map(({ squadId, role }) => [squadId, role])).toEqual([
      ['echo', 'player'],
      [lance.id, 'template'],
      [lance.id, 'npc'],
    ])
    expect(plan.warnings.map(say)).toContain(
      'row 2, column C (Leader): “Écho” already has a leader, who stays',
    )
  })

  it('reads lists, quantities, further weapons and ranks that share a name', async () => {
    const { sheet } = await only(
      'Nom;Faction;Grade;Compétences;Arme;Accessoires;Arme 2;Dégâts 2;Équipement\n' +
        'A;Insurrection;Cdt;Escalade +2, fouille (3), Natation;BR55;Silencieux;M6D;13;Biomousse x2, 3 × m9-grenade, Corde (10 m, usée)',
    )
    expect(sheet.build.rank.entry.id).toBe('insurrection-commander')
    expect(sheet.build.skills.map(({ entry, level }) => `${entry.id} ${level}`)).toEqual([
      'climbing 2',
      'search 3',
      'swimming 1',
    ])
    const [rifle, suppressor, pistol, ...gear] = sheet.build.items
    expect([rifle.place, suppressor.mountedOn, pistol.entry.damage]).toEqual(['equipped', rifle.uid, 13])
    expect(gear.map(({ entry, quantity }) => `${quantity} ${say(entry.name)}`)).toEqual([
      '2 Biofoam',
      '3 M9 fragmentation grenade',
      '1 Corde (10 m, usée)',
    ])
  })

  it('forgives punctuation in a name and full-width digits, and places a null character', async () => {
    const { build } = (await only('Name,Species,Rank,Weapon,D\nA,Kig yar.,Sgt.,"M41 ×2",３８')).sheet
    expect([build.species.entry.id, build.rank.entry.id]).toEqual(['kig-yar', 'unsc-sergeant'])
    expect([build.items[0].entry.id, build.items[0].quantity, build.scores.dexterity]).toEqual(['m41', 2, 38])
    expect(await refusalOf(() => planOf('Name,D\nA,1\nB\0,2'))).toContain('row 3: it holds a null character')
  })

  it('takes PV and PB as the maximums, whatever talents add', async () => {
    const character = await only(`Name,Species,HP,SP,Talents\nA,Human,40,20,"Tough, Unbreakable"`)
    expect(derived(character)).toMatchObject({ maxHitPoints: 40, maxShieldPoints: 20 })
  })

  it.each([
    ['Name,D\nA,101', 'row 2, column B (D): “101” is not a whole number from 0 to 100'],
    ['Name;D\nA;4,7', 'row 2, column B (D): “4,7” is not a whole number'],
    ['Name,D\n\n,47', 'there is no character'],
    ['Name,D,Dex\nA,1,2', 'row 1, column C (Dex): another column already gives this value'],
    ['Name,D\nA,1,2', 'row 2: more cells than headings'],
    ['Name,Armour,D\nA,6,1', 'column B (Armour): “6” is a number'],
    ['Name,D,Armour category\nA,1,thick', 'column C (Armour category): '],
    ['Name,Skills,D\nA,Climbing 5,1', '“5” is not a whole number from 0 to 4'],
    ['Name;Skills;D\nA;Climbing 2,5;1', '“5” is not a skill'],
    ['Name;Skills;D\nA;Climbing 2, Escalade 3;1', '“Escalade” is listed twice'],
    ['Name,Rank\nA,Commandant', 'unsc-major, insurrection-commander'],
    ['Name,Role,D\nA,Sniper,1\nB,NPC,1', 'column B (Role): '],
    ['Name,D', 'there is no character'],
  ])('refuses %j', async (file, cause) => {
    expect((await planOf(file)).problems.map(say)).toEqual([expect.stringContaining(cause)])
  })

  it('says what it leaves out or assumes, once', async () => {
    const { warnings } = await planOf(
      'Title\nName,A,C,D,E,S,I,P,Mood,Weapon\nA,1,1,1,1,1,1,40,sad,Sling\nB,1,1,1,1,1,1,40,,\nC,1,1,1,1,1,1,40,,',
    )
    expect(warnings.map(say)).toEqual([
      'row 1: above the headings, so left out',
      'row 2, column I (Mood): unknown column, left out',
      'row 3: nothing for Willpower: the species’ base score is used, or 30 (and 2 other rows)',
      'row 3, column J (Weapon): “Sling” is not in the catalogue: made as a weightless custom item',
      'row 3, column J (Weapon): house defaults fill in what this entry omits: Damage, Damage types',
    ])
  })

  it('follows a mapping and an encoding given by hand', async () => {
    const grid = {
      rows: [
        ['47', 'Ann'],
        ['52', 'Bob'],
      ],
    }
    const plan = await planImport(
      [{ ...unmapped(grid), kind: 'character', keys: ['dexterity', 'name'] }],
      await targetOf(),
    )
    expect(charactersOf(plan).map(({ name, sheet }) => [name, sheet.build.scores.dexterity])).toEqual([
      ['Ann', 47],
      ['Bob', 52],
    ])
    const mac = await planOf(Uint8Array.from([...Buffer.from('Nom\nL'), 0x8e, 0x61]), targetOf(), {
      dialect: { encoding: 'macintosh' },
    })
    expect(charactersOf(mac)[0].name).toBe('Léa')
  })

  it('stops when cancelled', async () => {
    await expect(checkedRecords(reference, { signal: AbortSignal.abort() })).rejects.toThrow('aborted')
  })
})

describe.each(LANGUAGES)('an export in %s', (language) => {
  const exported = async (records, { gmNotes = true, campaign = campaignRecord() } = {}) =>
    exportRoster(
      copyFor(gmNotes, records),
      await targetOf({ language, campaign, newId: sequentialIds('export') }),
    )
  const party = game
    .readyMade(catalogue, sequentialIds())
    .map(({ name, sheet }, at) => characterRecord(`p${at}`, { name, sheet }))

  it('imports back as the same characters', async () => {
    const { bytes, leftOut } = await exported(
      reference.characters.map(({ record }) => record),
      reference,
    )
    expect(text(bytes)).toMatch(
      language === 'fr' ? /^\ufeffNom;Race;Agilité;/ : /^\ufeffName,Species,Agility,/,
    )
    expect(leftOut).toEqual([])
    const plan = await planOf(bytes)
    const plain = (character) => ({ ...character, sheet: wording(character) })
    expect(charactersOf(plan).map(plain)).toEqual(charactersOf(reference).map(plain))
    expect(plan.campaign).toEqual(reference.campaign)
  })

  it('keeps every figure of the ready-made party', async () => {
    const { bytes, leftOut } = await exported(party)
    expect(leftOut.map(say)).toEqual([])
    expect(charactersOf(await planOf(bytes)).map(wording)).toEqual(party.map(({ data }) => wording(data)))
  })

  it.each(GRADES)('keeps every figure of every template at the grade %s', async (grade) => {
    const npcs = ready.templates.flatMap(({ id }) => some(id, 1, { grade, variation: 'wide' }))
    const { bytes } = await exported(npcs.map((npc, at) => characterRecord(`n${at}`, npc)))
    expect(charactersOf(await planOf(bytes)).map(derived)).toEqual(npcs.map(derived))
  })

  it.each(['007', '1-2', '3/4', '2E5', "'1-2"])(
    'keeps the name %s from becoming a date or a number',
    async (name) => {
      const { bytes } = await exported([characterRecord('a', { name })])
      expect(text(bytes)).toContain(`\n'${name}`)
      expect(charactersOf(await planOf(bytes))[0].name).toBe(name)
    },
  )

  it('says what the table does not hold', async () => {
    const [armor, rifle] = itemsOf(maelle)
    let sheet = changeItem(editField(maelle.sheet, rifle.uid, 'weight', 9), armor.uid, { place: 'stowed' })
    sheet = addAdjustment(sheet, { uid: 'a', figure: 'soak', name: '', amount: 1 })
    const hurt = characterRecord('a', {
      name: 'Ann',
      portraitId: 'p',
      sheet: game.setPool(sheet, rules, 'hitPoints', 3),
    })
    const { leftOut } = await exported([hurt, characterRecord('b', { name: 'Total', sheet: priest.sheet })])
    expect(leftOut.map(say)).toEqual([
      'Portrait: Ann',
      'Wounds, fatigue, conditions, spent ammunition and points: Ann',
      'The table’s adjustments: Ann',
      'Stowed items and protection not worn: Ann',
      'Custom details of “MA5B assault rifle”: Ann',
      'A row that needs fixing before it imports back: Total',
    ])
  })

  it('holds GM notes only if asked, and no formula', async () => {
    const records = [characterRecord('a', { name: '=1+1', notes: '@SUM(A1)\n-2', gmNotes: 'A traitor' })]
    const plain = text((await exported(records, { gmNotes: false })).bytes)
    expect(plain).not.toContain('traitor')
    expect(plain).toMatch(/\n'=1\+1.*"'@SUM/)
    const [back] = charactersOf(await planOf((await exported(records)).bytes))
    expect(back).toMatchObject({ name: '=1+1', notes: '@SUM(A1)\n-2', gmNotes: 'A traitor' })
  })

  it('brings back any text, in a name, a note or a list', async () => {
    const pieces = fc.constantFrom(...'aZé2 ,;|"\'=+-@()×x:€\n', ' x2', ' 3', '😀')
    const words = fc.string({ unit: pieces, maxLength: 8 }).map((it) => tidy(`${it}k${it}`))
    const line = words.map((it) => it.replace(/\s*\n\s*/g, ' '))
    const start = await only('Name,Skills,Talents,Weapon,Equipment\nA,Zz 2,Zz,Zz,Zz ×3')
    const copies = ({ build }) => [...build.skills, ...build.talents, ...build.items]
    const lists = (sheet) => copies(sheet).map(({ entry, level, quantity }) => [entry.name, level, quantity])
    const property = fc.asyncProperty(line, words, line, async (name, notes, custom) => {
      const sheet = copies(start.sheet).reduce(
        (so, { uid }) => editField(so, uid, 'name', custom),
        start.sheet,
      )
      const plan = await planOf((await exported([characterRecord('a', { name, notes, sheet })])).bytes)
      const [back] = charactersOf(plan)
      expect([plan.problems, back.name, back.notes, lists(back.sheet)]).toEqual([
        [],
        name,
        notes,
        lists(sheet),
      ])
    })
    await fc.assert(property, { numRuns: 100 })
  })

  it('starts from a blank table whose every heading is known', async () => {
    const plan = await planOf(`${text(blankTable(await targetOf({ language })))}Ann`)
    expect(charactersOf(plan).map(({ name }) => name)).toEqual(['Ann'])
    expect(plan.warnings.map(say)).not.toContainEqual(expect.stringContaining('unknown column'))
  })
})
