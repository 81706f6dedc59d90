import { BLANK_PERSONA } from '@/core/character/persona'
import { addFighters, newFight, recruitFrom } from '@/core/fight/setup'
import { campaignRecord, characterRecord, game } from './records'

const ODILE = '[[character:odile|Odile Marchetti]]'

export const odile = characterRecord('odile', {
  ...{
    name: 'Odile Marchetti',
    role: 'npc',
    tags: ['docks'],
    story: 'Born on Reach.\nShe runs the **dépôt** alone.',
  },
  persona: {
    ...BLANK_PERSONA,
    occupation: 'Smuggler',
    secret: 'Hides a radio in the lighthouse',
    status: 'captured',
  },
})

const sides = [{ id: 'side', name: 'Dockers', friendly: false }]
const empty = newFight(
  { game: 'halo', campaignId: 'campaign', missionId: 'harbour', name: 'Quayside ambush', seed: 1, sides },
  game.fights,
)
export const ambush = {
  id: 'ambush',
  type: 'fight',
  data: {
    ...addFighters(empty, 'side', [recruitFrom('odile', odile.data)], game.fights, () => 'figure'),
    notes: 'A crane falls on the depot in round 3.',
  },
}

export const pageRecord = (id, name, text) => ({
  id,
  type: 'page',
  data: { game: 'halo', campaignId: 'campaign', name, kind: 'place', text, handout: false },
})

const mission = {
  ...{ id: 'harbour', name: 'Cold Harbour', level: game.missionLevels[0].id, cast: ['odile'], done: false },
  briefing: `# Orders\nMeet ${ODILE} at the depot before dawn, and bring the manifest back.`,
  notes: '',
}

/** A small campaign whose texts link to one NPC. */
export const story = [
  campaignRecord('campaign', {
    missions: [mission],
    squads: [{ id: 'watch', name: 'Night watch', leaderId: null }],
  }),
  odile,
  characterRecord('tomas', {
    name: 'Tomas Reyl',
    role: 'npc',
    gmNotes: `Owes [[character:odile=his aunt]] a boat.`,
  }),
  ambush,
  pageRecord('port', 'Port Sorrel', `- The fish market\n- The depot, kept by ${ODILE}`),
]
