import { msg, type Label, type Message } from '@/core/i18n/message'
import type { Organisation } from './cast'
import type { End, Relationship } from './relationship'

export const keyOfEnd = ({ kind, id }: End): string => `${kind}:${id}`

export const touches = ({ from, to }: Relationship, end: End): boolean =>
  [from, to].some(({ kind, id }) => kind === end.kind && id === end.id)

/** A relationship whose two ends are there, with what they are called. */
export interface NamedRelationship extends Relationship {
  fromName: Label
  toName: Label
}

/** Gives a character's name, or nothing for one that is not there. */
export type CharacterNamer = (id: string) => Label | undefined

export function namedRelationships(
  { relationships = [], squads }: Organisation,
  characterName: CharacterNamer,
): NamedRelationship[] {
  const squadNames = new Map(squads.map(({ id, name }) => [id, name]))
  function nameOf({ kind, id, name }: End): Label | undefined {
    if (kind === 'faction') return name ?? id
    return kind === 'squad' ? squadNames.get(id) : characterName(id)
  }
  return relationships.flatMap((it) => {
    const [fromName, toName] = [nameOf(it.from), nameOf(it.to)]
    return fromName === undefined || toName === undefined ? [] : { ...it, fromName, toName }
  })
}

export function inWords({
  fromName,
  label,
  toName,
  secret,
}: Pick<NamedRelationship, 'fromName' | 'label' | 'toName' | 'secret'>): Message {
  return msg(secret ? 'relationship.inSecretWords' : 'relationship.inWords', {
    from: fromName,
    label,
    to: toName,
  })
}

/** A character's relationships, a line each. Give it the players' view of the campaign for the players' lines. */
export function relationshipsInWords(
  campaign: Organisation,
  characterId: string,
  characterName: CharacterNamer,
): Message[] {
  const relationships = campaign.relationships?.filter((it) =>
    touches(it, { kind: 'character', id: characterId }),
  )
  return namedRelationships({ ...campaign, relationships }, characterName).map(inWords)
}

/** Adds it, or replaces the one with its id. */
export function withRelationship<O extends Organisation>(campaign: O, relationship: Relationship): O {
  const { relationships = [] } = campaign
  const at = relationships.findIndex(({ id }) => id === relationship.id)
  return {
    ...campaign,
    relationships: at < 0 ? [...relationships, relationship] : relationships.with(at, relationship),
  }
}

export function withoutRelationship<O extends Organisation>(campaign: O, id: string): O {
  return { ...campaign, relationships: campaign.relationships?.filter((it) => it.id !== id) ?? [] }
}
