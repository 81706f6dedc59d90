import { notesField } from '@/print/forms/notes'
import type { SheetRequest } from '@/print/games'
import { stack, together, type Block } from '@/print/layout/block'
import { markdown } from '@/print/layout/markdown'
import { MARKS } from '@/print/layout/marks'
import { writingLines } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { SECTION_GAP, STYLES } from '@/print/layout/theme'
import { talentsAndProtection } from './abilities'
import { contextOf, notesIn, section, type Context } from './context'
import { front } from './front'
import { runningHeader } from './header'
import { inventory } from './inventory'
import { breaches, experience } from './progress'
import { references } from './references'
import { combatReminder, difficultyScale } from './reminder'
import { roadmap } from './roadmap'
import { skillPurposes } from './skills'

const PROSE_TITLES = {
  story: 'character.story',
  notes: 'character.notes',
  gmNotes: 'sharing.gmNotes',
} as const

const EMPTY_NOTES_HEIGHT = 48

function prose(context: Context, field: keyof typeof PROSE_TITLES): Block {
  const { accent, pictures } = context
  const words = markdown(
    context.dossier.character[field],
    { ...STYLES.body, size: 9.5 },
    { leading: 1.3, accent, pictures },
  )
  const notes = context.dossier.character.notes.trim()
  const writable = context.fillable
    ? notesField(context, notes, words, context.accent)
    : stack([words, notes === '' && together(writingLines(EMPTY_NOTES_HEIGHT))])
  const body = field === 'notes' ? writable : words
  return section(context, context.t(PROSE_TITLES[field]), body)
}

function body(context: Context, height: number): Block {
  const { shows } = context
  return stack(
    [
      front(context, height),
      shows('reminders') && combatReminder(context),
      shows('reminders') && difficultyScale(context),
      shows('skills') && skillPurposes(context),
      shows('talents') && talentsAndProtection(context),
      shows('inventory') && inventory(context),
      shows('experience') && experience(context),
      shows('plan') && roadmap(context),
      references(context),
      breaches(context),
      shows('story') && prose(context, 'story'),
      shows('notes') && prose(context, 'notes'),
      prose(context, 'gmNotes'),
    ],
    SECTION_GAP,
  )
}

export function sheet(request: SheetRequest, height: number): Chapter {
  const context = contextOf(request)
  return {
    name: context.name,
    legend: context.t('halo.print.legend', { book: MARKS.book, user: MARKS.user }),
    accent: context.accent,
    body: body(context, height),
    runningHeader: runningHeader(context),
    filler: (room) =>
      context.shows('log') && !context.fillable ? notesIn(room, context.t('halo.print.log'), context) : null,
  }
}
