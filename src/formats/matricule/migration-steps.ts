import { isFields, childOf, type Fields } from '@/core/data/objects'
import { rightSource } from '@/core/game/relabelled'
import { mergeEditedPrerequisites, mergePrerequisites } from './merged-prerequisites'
import type { MigrationStep } from './migration-step'
import { MAX_PROSE_LENGTH } from '@/core/i18n/text'
import { escapeMarks } from '@/core/notes/plain-text'

/** A campaign and a pack each hold their own copy of the rule tables. */
function relabelTables(data: Fields): void {
  const tables = childOf(data.ruleset ?? data, 'tables')
  for (const [key, figure] of Object.entries(isFields(tables) ? tables : {}))
    if (isFields(figure)) figure.source = rightSource(data.game, key, figure.source)
}

/** Format 1 took spaces for a name. The other language, or else the id, stands in. */
function nameIfBlank(named: Fields, id: unknown): void {
  const isBlank = (name: unknown): boolean => typeof name === 'string' && /^\s+$/.test(name)
  const { name } = named
  if (isBlank(name)) named.name = id
  else if (isFields(name) && Object.values(name).some(isBlank))
    named.name = Object.values(name).find((it) => !isBlank(it)) ?? id
}

/** Plain text goes on looking as it did. One that would then be too long to open takes its styles instead. */
function escapeTexts(holder: Fields, fields: readonly string[]): void {
  for (const field of fields) {
    const text = holder[field]
    const escaped = typeof text === 'string' && escapeMarks(text)
    if (escaped && escaped.length <= MAX_PROSE_LENGTH) holder[field] = escaped
  }
}

/** The one chain for the database and every file. The first goes from version 1 to 2. */
export const MIGRATIONS: readonly MigrationStep[] = [
  {
    record({ id, type, data }) {
      // The level was its mission's, in another record. It goes on reading it there until `withLevelKept` meets it.
      if (type === 'fight' && isFields(data)) data.level = null
      if ((type === 'campaign' || type === 'pack') && isFields(data)) relabelTables(data)
      if (type === 'pack' && isFields(data)) nameIfBlank(data, id)
      if ((type === 'character' || type === 'draft') && isFields(data))
        escapeTexts(data, ['story', 'notes', 'gmNotes'])
    },
    mission: (mission) => escapeTexts(mission, ['briefing', 'notes']),
    deck: (deck) => nameIfBlank(deck, deck.id),
    sheet(sheet, game) {
      if (game === 'halo') mergeEditedPrerequisites(sheet)
    },
    entry(entry, game) {
      const { id, sources } = entry
      nameIfBlank(entry, id)
      if (game === 'halo' && entry.kind === 'talent') mergePrerequisites(entry)
      if (!isFields(sources)) return
      for (const [field, source] of Object.entries(sources))
        sources[field] = rightSource(game, `${String(id)}.${field}`, source)
    },
  },
]
