import { catalogueOf, findListed } from '@/core/catalogue/pack'
import { addFighters, newFight } from '@/core/fight/setup'
import { STARTER_PACK_ID } from '@/core/game/game'
import { numbered } from '@/core/i18n/numbering'
import { textIn, type Language, type Text } from '@/core/i18n/text'
import { centreOfHex } from '@/core/map/grid'
import { onAnotherMap, withPlace } from '@/core/map/placement'
import { layoutOf } from '@/core/map/sketch'
import { newCampaign, type AnyRecord } from '@/core/records/records'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { fightRules } from '@/games/cry-havoc/rules/fight/state'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import { BRIDGE } from '@/games/cry-havoc/rules/maps/bridge'
import { cell } from '@/games/cry-havoc/rules/maps/on-hexes'
import { starterPack } from '@/games/cry-havoc/rules/starter'

type Post = [profile: string, column: number, row: number]

const [CAMPAIGN, FIGHT, MAP] = ['example-marches', 'example-willow-bridge', 'example-willow-bridge-map']

const SIDES: { id: string; name: Text; friendly: boolean; facing: number; posts: Post[] }[] = [
  {
    ...{
      id: 'host',
      name: { fr: 'L’ost du banneret', en: 'The banneret’s host' },
      friendly: true,
      facing: 0,
    },
    posts: [
      ['banneret', 5, 7],
      ['sergeant', 6, 9],
      ['man-at-arms', 8, 8],
      ['man-at-arms', 7, 9],
      ['man-at-arms', 8, 10],
      ['halberdier', 7, 8],
      ['archer', 7, 5],
      ['archer', 8, 5],
      ['crossbowman', 8, 4],
    ],
  },
  {
    ...{
      id: 'raiders',
      name: { fr: 'Les pillards des marches', en: 'The border raiders' },
      friendly: false,
      facing: 180,
    },
    posts: [
      ['chieftain', 17, 8],
      ['berserker', 15, 8],
      ['berserker', 16, 8],
      ['raider', 12, 7],
      ['raider', 15, 7],
      ['raider', 14, 13],
      ['cutthroat', 13, 14],
      ['javelineer', 14, 9],
      ['javelineer', 14, 10],
      ['slinger', 16, 4],
      ['horse-archer', 19, 9],
      ['horse-archer', 19, 7],
      ['raider', 16, 7],
      ['raider', 18, 8],
      ['javelineer', 14, 11],
      ['berserker', 17, 7],
    ],
  },
]

const NOTES = {
  fr: 'Des pillards tiennent l’autre bout du pont. L’ost doit le dégager avant qu’ils ne le tournent par le gué.\n\nLe banneret a la route libre jusqu’au premier pillard : faites-le glisser dessus, puis cliquez sur le pillard pour charger.',
  en: 'Raiders hold the far end of the bridge. The host must clear it before they come round by the ford.\n\nThe banneret has a straight road to the first raider: drag him along it, then click the raider to charge.',
}

/** A Cry Havoc fight on a map, ready to start. */
export function sampleFight(language: Language): AnyRecord[] {
  const catalogue = catalogueOf([[STARTER_PACK_ID, starterPack()]])
  const owned = { game: cryHavoc.id, campaignId: CAMPAIGN }
  const sides = SIDES.map(({ id, name, friendly }) => ({ id, name, friendly }))
  const details = {
    ...owned,
    missionId: null,
    name: { fr: 'Le combat du pont aux Saules', en: 'The fight at Willow Bridge' },
    seed: 1214,
    sides,
  }
  let fight = onAnotherMap({ ...newFight(details, fightRules), notes: NOTES[language] }, MAP)
  for (const { id, facing, posts } of SIDES) {
    const recruits = posts.map(([profile]) => {
      const listed = findListed(catalogue, profile, 'profile')
      if (!listed) throw new Error(`No profile ${profile}`)
      return { name: textIn(listed.entry.name, language), sheet: sheetFromProfile(listed, catalogue) }
    })
    const names = numbered(
      recruits.map(({ name }) => name),
      [],
    )
    const named = recruits.map((it, at) => ({ ...it, name: names[at] ?? it.name }))
    let count = 0
    fight = addFighters(fight, id, named, fightRules, () => `${id}-${count++}`)
    for (const [at, [, column, row]] of posts.entries())
      fight = withPlace(fight, `${id}-${at}`, { ...centreOfHex(cell(column, row), 1), facing })
  }
  return [
    {
      id: CAMPAIGN,
      type: 'campaign',
      data: newCampaign(cryHavoc, { fr: 'Les marches', en: 'The border marches' }),
    },
    { id: FIGHT, type: 'fight', data: fight },
    { id: MAP, type: 'map', data: { ...owned, ...layoutOf(BRIDGE, language), pictureId: null } },
  ]
}
