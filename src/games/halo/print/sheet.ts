import { notesField } from '@/print/forms/notes'
import type { SheetRequest } from '@/print/games'
import { stack, type Block } from '@/print/layout/block'
import { MARKS } from '@/print/layout/marks'
import type { Chapter } from '@/print/layout/pages'
import { text } from '@/print/layout/text'
import { SECTION_GAP, STYLES } from '@/print/layout/theme'
import { talentsAndProtection } from './abilities'
import { besideTracks, contextOf, notesIn, section, type Context } from './context'
import { header, runningHeader } from './header'
import { inventory } from './inventory'
import { machine } from './machine'
import { characteristics, combatFigures } from './profile'
import { breaches, experience } from './progress'
import { combatReminder, difficultyScale } from './reminder'
import { roadmap } from './roadmap'
import { skills } from './skills'
import { status } from './status'
import { vitals } from './vitals'
import { weapons } from './weapons'
import { wounds } from './wounds'
import { isMachine } from '@/games/halo/rules/machines'

const PROSE_TITLES = {
  story: 'character.story',
  notes: 'character.notes',
  gmNotes: 'sharing.gmNotes',
} as const

function prose(context: Context, field: keyof typeof PROSE_TITLES): Block {
  const words = text(context.dossier.character[field].trim(), { ...STYLES.body, size: 9.5 }, { leading: 1.3 })
  const isTyped = context.fillable && field === 'notes'
  const body = isTyped
    ? notesField(context, context.dossier.character.notes.trim(), words, context.accent)
    : words
  return section(context, context.t(PROSE_TITLES[field]), body)
}

/** What a fight needs comes first, so that it is all on one page. */
function body(context: Context): Block {
  const { shows } = context
  return stack(
    [
      header(context),
      context.fillable && text(context.t('pdf.howToFill'), STYLES.aside, { align: 'center', leading: 1 }),
      characteristics(context),
      combatFigures(context),
      besideTracks(vitals(context), (height) =>
        isMachine(context.sheet) ? machine(context) : wounds(context, height),
      ),
      status(context),
      weapons(context),
      shows('reminders') && combatReminder(context),
      shows('reminders') && difficultyScale(context),
      shows('skills') && skills(context),
      shows('talents') && talentsAndProtection(context),
      shows('inventory') && inventory(context),
      shows('experience') && experience(context),
      shows('plan') && roadmap(context),
      breaches(context),
      shows('story') && prose(context, 'story'),
      shows('notes') && prose(context, 'notes'),
      prose(context, 'gmNotes'),
    ],
    SECTION_GAP,
  )
}

export function sheet(request: SheetRequest): Chapter {
  const context = contextOf(request)
  return {
    name: context.name,
    legend: context.t('halo.print.legend', { book: MARKS.book, user: MARKS.user }),
    accent: context.accent,
    body: body(context),
    runningHeader: runningHeader(context),
    filler: (height) =>
      context.shows('log') && !context.fillable
        ? notesIn(height, context.t('halo.print.log'), context)
        : null,
  }
}
