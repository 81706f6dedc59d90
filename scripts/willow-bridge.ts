import '@/games'
import { catalogueOf, findListed } from '@/core/catalogue/pack'
import { addFighters, newFight } from '@/core/fight/setup'
import { loadGame } from '@/core/game/registry'
import { STARTER_PACK_ID } from '@/core/game/game'
import { numbered } from '@/core/i18n/numbering'
import { textIn } from '@/core/i18n/text'
import { centreOfHex } from '@/core/map/grid'
import { onAnotherMap, withPlace } from '@/core/map/placement'
import { layoutOf } from '@/core/map/sketch'
import { newCampaign } from '@/core/records/records'
import { gmCopy } from '@/core/secrets/players-view'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { sheetFromProfile } from '@/games/cry-havoc/rules/build'
import { fightRules } from '@/games/cry-havoc/rules/fight/state'
import { cryHavoc } from '@/games/cry-havoc/rules/game'
import { BRIDGE } from '@/games/cry-havoc/rules/maps/bridge'
import { cell } from '@/games/cry-havoc/rules/maps/on-hexes'
import { withBuild } from '@/games/cry-havoc/rules/sheet'
import { starterPack } from '@/games/cry-havoc/rules/starter'

type Post = [profile: string, column: number, row: number]

const [CAMPAIGN, FIGHT, MAP] = ['example-marches', 'example-willow-bridge', 'example-willow-bridge-map']

const SIDES: { id: string; name: string; friendly: boolean; facing: number; posts: Post[] }[] = [
  {
    ...{ id: 'host', name: 'The banneret’s host', friendly: true, facing: 0 },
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
    ...{ id: 'raiders', name: 'The border raiders', friendly: false, facing: 180 },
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
    ],
  },
]

const NOTES = [
  'Raiders hold the far end of the bridge. The host must clear it before they come round by the ford.',
  'The banneret has a straight road to the first raider: drag him along it, then click the raider to charge.',
].join('\n\n')

/** A Cry Havoc fight on a map, ready to start. */
export async function willowBridgeFile(): Promise<Uint8Array> {
  await loadGame('cry-havoc')
  const catalogue = catalogueOf([[STARTER_PACK_ID, starterPack()]])
  const owned = { game: cryHavoc.id, campaignId: CAMPAIGN }
  const sides = SIDES.map(({ id, name, friendly }) => ({ id, name, friendly }))
  const details = { ...owned, missionId: null, name: 'The fight at Willow Bridge', seed: 1214, sides }
  let fight = onAnotherMap({ ...newFight(details, fightRules), notes: NOTES }, MAP)
  for (const { id, facing, posts } of SIDES) {
    const recruits = posts.map(([profile]) => {
      const listed = findListed(catalogue, profile, 'profile')
      if (!listed) throw new Error(`No profile ${profile}`)
      // An animal would get its counter at the start, and have no hex yet.
      const sheet = withBuild(sheetFromProfile(listed, catalogue), { animals: [] })
      return { name: textIn(listed.entry.name, 'en'), sheet }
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
  const records = gmCopy([
    { id: CAMPAIGN, type: 'campaign', data: newCampaign(cryHavoc, 'The border marches') },
    { id: FIGHT, type: 'fight', data: fight },
    { id: MAP, type: 'map', data: { ...owned, ...layoutOf(BRIDGE, 'en'), pictureId: null } },
  ])
  return writeMatricule({ content: 'characters', records })
}
