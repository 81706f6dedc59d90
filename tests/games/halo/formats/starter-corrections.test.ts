import { describe, expect, it } from 'vitest'
import { CHARACTERS } from '@/formats/table/listing'
import { tablesOf, targetOf } from '@tests/support/roster-table'
import { read, starter, talent } from './notation'

describe('a table that meets the starter pack', () => {
  it.each([
    'Name,Strength,Agility,Endurance,HP\nUnggoy,20,25,30,22\nSangheili,60,40,50,55',
    'Name,Strength,Agility,HP,Book,Page\nBoss,70,30,90,Core,12\nGuard,40,30,40,Core,13',
    'Name,Strength,Agility,HP,Special rules\nBoss,70,30,90,Homing\nGuard,40,30,40,',
  ])('reads names with scores as characters: %#', async (file) => {
    const { characters, entries } = await read(file)
    expect([characters.length, entries]).toEqual([2, []])
  })

  it('takes no species from a roster whose names have an unknown heading', async () => {
    const [table] = await tablesOf('Who,Species,D,HP\nLea,Squid,40,40\nZed,Grunt,41,20', starter)
    expect(table.kind).toBe(CHARACTERS)
  })

  it('corrects an ability from Special rules, and never adds it twice', async () => {
    const { entries } = await read('Career,Special rules\nGuerrilla,Damage +3 if target unaware')
    expect(entries[0].abilities.filter(({ target }) => target === 'damage')).toMatchObject([{ amount: 3 }])
    const needler = await read('Weapon,Special rules\nNeedler,Homing')
    expect(needler.entries[0].abilities).toEqual(starter.catalogue.get('needler').entry.abilities)
  })

  it('reads a list after a reroll or an immunity, and a circumstance with no “if”', async () => {
    const cell = 'Relance : Discrétion, Fouille si blessé; Immunity: Energy, Burning; Damage +2 in melee'
    const { entries, warnings } = await talent('Abilities', cell)
    expect(warnings).toEqual([])
    expect(entries[0].abilities).toMatchObject([
      { kind: 'reroll', of: 'stealth', when: { wounded: true } },
      { kind: 'reroll', of: 'search', when: { wounded: true } },
      { kind: 'resistance', damageType: 'energy' },
      { kind: 'resistance', condition: 'burning' },
      { kind: 'bonus', amount: 2, when: { inMelee: true } },
    ])
  })

  it('reads a circumstance in the feminine', async () => {
    const { entries, warnings } = await talent('Capacités', 'Dégâts +2 si blessée')
    expect([entries[0].abilities[0].when, warnings]).toEqual([{ wounded: true }, []])
  })

  it('replaces a hidden entry, keeping only its role and the book’s figures', async () => {
    const hidden = { kinds: ['talent', 'condition', 'weapon'], entries: {} }
    const target = targetOf({ campaign: { ...starter.campaign, data: { ...starter.campaign.data, hidden } } })
    const talents = await read('Talent,Cost,Book\nSecond wind,100,Core\nSharpshooter,200,Core', target)
    const bare = { source: 'user', effects: [], abilities: [], prerequisites: [] }
    expect(talents.entries).toMatchObject([
      { id: 'second-wind', ...bare },
      { id: 'sharpshooter', ...bare },
    ])

    const conditions = await read('Condition,Rounds,Book\nBurning,2,Core', target)
    expect(conditions.entries).toMatchObject([{ id: 'burning', status: 'burning', rounds: 2, effects: [] }])
    const weapons = await read('Weapon,Category,Book\nEnergy sword,Melee,Core', target)
    expect(weapons.entries).toMatchObject([{ multiplier: 3, sources: { multiplier: 'book:I.5.1' } }])
  })
})
