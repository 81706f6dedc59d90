// The words of the sample campaign's one mission. `{id}` links to one of its people or pages, or to its fight.
import type { Persona } from '@/core/character/persona'
import type { Bilingual } from '@/core/i18n/text'
import type { PageKind } from '@/core/notes/page'

interface SamplePerson extends Pick<Persona, 'attitude' | 'status'> {
  id: string
  name: string
  template: string
  lines: Record<'occupation' | 'look' | 'manner' | 'motive' | 'secret', Bilingual>
}

interface SamplePage {
  id: string
  kind: PageKind
  handout: boolean
  name: Bilingual
  text: Bilingual
}

const both = (fr: string, en: string): Bilingual => ({ fr, en })

export const MISSION = {
  name: both('Les eaux basses', 'Low water'),
  briefing: both(
    `La rivière a baissé de deux mètres en une nuit, et le gué est de nouveau praticable. Une lance du Covenant descend la route de l’est.

## Objectifs
1. Tenir le gué jusqu’à l’aube.
2. Retrouver {amsel}, qui ne répond plus depuis la station de pompage.

{brandvold} connaît chaque banc de sable. Elle vous remet deux documents :
- {sketch}
- {message}`,
    `The river fell two metres in one night, and the ford can be crossed again. A Covenant lance is coming down the east road.

## Objectives
1. Hold the ford until dawn.
2. Find {amsel}, who has stopped answering from the pump station.

{brandvold} knows every sandbank. She hands you two papers:
- {sketch}
- {message}`,
  ),
  notes: both(
    `La baisse n’a rien de naturel : {amsel} a fermé les vannes pour mettre au jour ce qui dort sous le lit de la rivière.

- Commencez par {ambush}, puis laissez-les gagner la {station}.
- {quill} les y a devancés, et prétend venir en ami.
- S’ils rouvrent les vannes, les renforts ennemis restent sur l’autre rive. La trouvaille est noyée.`,
    `The drop is no accident: {amsel} closed the sluices to uncover what sleeps under the riverbed.

- Start with {ambush}, then let them reach the {station}.
- {quill} got there first, and claims to come as a friend.
- If they open the sluices, the enemy’s reinforcements stay on the far bank. The find is drowned.`,
  ),
}

export const FIGHT_NOTES = both(
  'La lance est au milieu du courant quand le combat commence. Son guetteur est posté sur la colline. {brandvold} attend sous les arbres.',
  'The lance is midstream when the fight opens. Its sniper is posted on the hill. {brandvold} waits under the trees.',
)

export const MAP_NAME = both('Le gué', 'The ford')

export const PEOPLE: SamplePerson[] = [
  {
    ...{
      id: 'brandvold',
      name: 'Oda Brandvold',
      template: 'colonist',
      attitude: 'friendly',
      status: 'alive',
    },
    lines: {
      occupation: both('Passeuse', 'Ferrywoman'),
      look: both('Un ciré jaune rapiécé de toile à voile', 'A yellow oilskin patched with sailcloth'),
      manner: both('Répond en regardant l’eau', 'Answers while watching the water'),
      motive: both('Ramener son frère entier', 'To get her brother back in one piece'),
      secret: both(
        'C’est elle qui a fait traverser le contrebandier',
        'It was she who rowed the smuggler across',
      ),
    },
  },
  {
    ...{ id: 'amsel', name: 'Teodor Amsel', template: 'scientist', attitude: 'wary', status: 'missing' },
    lines: {
      occupation: both('Hydrologue', 'Hydrologist'),
      look: both(
        'De la vase jusqu’aux coudes, des lunettes impeccables',
        'Silt up to the elbows, spotless glasses',
      ),
      manner: both('Corrige les chiffres des autres', 'Corrects other people’s figures'),
      motive: both('Signer la découverte du siècle', 'To put his name to the find of the century'),
      secret: both(
        'Son sonar a réveillé la balise qui attire l’ennemi',
        'His sonar woke the beacon that draws the enemy',
      ),
    },
  },
  {
    ...{ id: 'quill', name: 'Marlo Quill', template: 'smuggler', attitude: 'hostile', status: 'alive' },
    lines: {
      occupation: both('Contrebandier', 'Smuggler'),
      look: both('Des bottes d’officier, trop neuves', 'An officer’s boots, too new'),
      manner: both('Offre à boire avant de mentir', 'Offers a drink before he lies'),
      motive: both('Quitter la planète avec une cale pleine', 'To leave the planet with a full hold'),
      secret: both(
        'Il tient l’hydrologue enfermé dans la citerne',
        'He has the hydrologist locked in the cistern',
      ),
    },
  },
]

export const RELATIONSHIPS = [
  { from: 'brandvold', to: 'amsel', label: both('demi-sœur de', 'half-sister of'), secret: false },
  { from: 'brandvold', to: 'quill', label: both('doit de l’argent à', 'owes money to'), secret: true },
  { from: 'quill', to: 'amsel', label: both('séquestre', 'holds captive'), secret: true },
  { from: 'leader', to: 'brandvold', label: both('a grandi avec', 'grew up with'), secret: false },
]

export const PAGES: SamplePage[] = [
  {
    ...{ id: 'sketch', kind: 'place', handout: true },
    name: both('Croquis du gué', 'Sketch of the ford'),
    text: both(
      '{map}\nLa station est au nord-ouest, vos positions sous les arbres. L’eau monte **aux genoux** sur la route, et par-dessus la tête partout ailleurs.',
      '{map}\nThe station is to the north-west, and your position is under the trees. The water is **knee-deep** on the road, and over your head anywhere else.',
    ),
  },
  {
    ...{ id: 'message', kind: 'other', handout: true },
    name: both('Dernier message', 'Last message'),
    text: both(
      '*Reçu à 2 h 14, très brouillé.*\n\n> Oda, ne fais traverser personne. Le fond n’est pas de la roche. C’est lisse, c’est tiède, et ça vient de me répondre.\n> Attends. On frappe.',
      '*Received at 02:14, badly garbled.*\n\n> Oda, take nobody across. The bed is not rock. It is smooth, it is warm, and it has just answered me.\n> Wait. Someone is knocking.',
    ),
  },
  {
    ...{ id: 'station', kind: 'place', handout: false },
    name: both('Station de pompage', 'Pump station'),
    text: both(
      '| Pièce | Ce qu’on y trouve |\n|---|---|\n| Salle des vannes | Deux volants, dont un bloqué par une chaîne |\n| Bureau | {quill}, et trois tasses encore chaudes |\n| Citerne | {amsel}, qui tape sur un tuyau |',
      '| Room | What is there |\n|---|---|\n| Sluice hall | Two handwheels, one of them chained |\n| Office | {quill}, and three cups, still warm |\n| Cistern | {amsel}, banging on a pipe |',
    ),
  },
]
