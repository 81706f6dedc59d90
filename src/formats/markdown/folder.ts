// A campaign's writing as Markdown files that link to each other by name, as other note programs expect.
import { PERSONA_LINES, personaOf } from '@/core/character/persona'
import type { MessageKey } from '@/core/i18n/message'
import { keyOfTarget, linkable, replaceLinks, writeLink, type Link, type Target } from '@/core/notes/links'
import { linksOf } from '@/core/notes/prose'
import { dataById, ofType, type RecordOf } from '@/core/records/records'
import type { Outgoing } from '@/core/secrets/players-view'
import { fileNamer, fileStem } from '@/formats/bytes/file-name'
import { readPicture } from '@/formats/bytes/image'
import type { Translator } from '@/locales/translator'

export interface FolderFile {
  folder: string
  name: string
  bytes: Uint8Array
}

/** Its sections are in the stored form. */
interface Note extends Target {
  name: string
  sections: [heading: MessageKey | null, text: string][]
}

/** What would be HTML, or a picture to fetch, in another program. */
const LIVE = /<(?=[a-z/!?])|!(?=\[(?!\[))/gi

const listOf = (targets: (Target & { name: string })[]): string =>
  targets.map((it) => `- ${writeLink({ ...it, words: it.name, ownWords: false })}`).join('\n')

function characterNote({ id, data }: RecordOf<'character'>, { t }: Translator): Note {
  const persona = personaOf(data)
  const lines = (['occupation', ...PERSONA_LINES] as const).flatMap((key) =>
    persona[key] ? `- ${t('common.labelled', { label: t(`persona.${key}`), value: persona[key] })}` : [],
  )
  const sections: Note['sections'] = [
    [null, lines.join('\n')],
    ['character.story', data.story],
    ['character.notes', data.notes],
    ['character.gmNotes', data.gmNotes],
  ]
  return { kind: 'character', id, name: data.name, sections }
}

function notesIn(records: readonly Outgoing[], words: Translator): Note[] {
  const characters = dataById(records, 'character')
  const fights = ofType(records, 'fight').map(({ id, data }): Note => ({
    kind: 'fight',
    id,
    name: words.say(data.name),
    sections: [[null, data.notes ?? '']],
  }))
  const missionOf = dataById(records, 'fight')
  const missions = ofType(records, 'campaign').flatMap(({ data }) => data.missions)
  const wanted = new Set([...linksOf(records).map(({ id }) => id), ...missions.flatMap(({ cast }) => cast)])
  const matters = ({ id, sections }: Note): boolean =>
    wanted.has(id) || sections.some(([, text]) => text.trim())
  return [
    ...missions.map(({ id, name, briefing, notes, cast }): Note => {
      const members = cast.flatMap((it) =>
        characters.has(it)
          ? { kind: 'character' as const, id: it, name: characters.get(it)?.name ?? '' }
          : [],
      )
      const sections: Note['sections'] = [
        ['mission.briefing', briefing],
        ['mission.notes', notes],
        ['mission.cast', listOf(members)],
        [
          'command.fights',
          listOf(fights.filter((it) => matters(it) && missionOf.get(it.id)?.missionId === id)),
        ],
      ]
      return { kind: 'mission', id, name, sections }
    }),
    ...ofType(records, 'page').map(({ id, data }): Note => ({
      kind: 'page',
      id,
      name: data.name,
      sections: [[null, data.text]],
    })),
    ...ofType(records, 'character')
      .map((it) => characterNote(it, words))
      .filter(matters),
    ...fights.filter(matters),
  ]
}

/** Each name is unique in the whole folder, so that `[[Name]]` is enough. */
export function notesFolder(records: readonly Outgoing[], words: Translator): FolderFile[] {
  const notes = notesIn(records, words)
  const pictures = ofType(records, 'picture')
  const namers = { md: fileNamer('md'), 'image/jpeg': fileNamer('jpg'), 'image/png': fileNamer('png') }
  // These have a meaning inside a link.
  const safe = (name: string, otherwise: MessageKey): string =>
    linkable(name).replace(/[#^]/g, ' ').trim() || words.t(otherwise)
  const names = new Map([
    ...notes.map((it) => [keyOfTarget(it), namers.md(safe(it.name, 'character.unnamed'))] as const),
    ...pictures.map(
      ({ id, data }) => [`picture:${id}`, namers[data.mime](safe(data.name, 'notes.kind.picture'))] as const,
    ),
  ])

  function linked(link: Link): string {
    const name = names.get(keyOfTarget(link))
    if (link.kind === 'picture') return name ? `![[${name}]]` : ''
    const stem = name && fileStem(name)
    if (!stem) return link.words
    return stem === link.words ? `[[${stem}]]` : `[[${stem}|${link.words}]]`
  }

  function textOf({ name, sections }: Note): string {
    const parts = sections.flatMap(([heading, text]) =>
      text.trim() ? [...(heading ? [`## ${words.t(heading)}`] : []), text.trimEnd()] : [],
    )
    return `${replaceLinks([`# ${name}`, ...parts].join('\n\n'), linked).replace(LIVE, '\\$&')}\n`
  }

  const file = (target: Target, bytes: Uint8Array): FolderFile => ({
    folder: words.t(`notes.folder.${target.kind as Exclude<Target['kind'], 'entry' | 'map'>}`),
    name: names.get(keyOfTarget(target)) ?? '',
    bytes,
  })
  return [
    ...notes.map((note) => file(note, new TextEncoder().encode(textOf(note)))),
    ...pictures.map(({ id, data }) => file({ kind: 'picture', id }, readPicture(data).bytes)),
  ]
}
