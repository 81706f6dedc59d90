import { notesField } from '@/print/forms/notes'
import type { SheetRequest } from '@/print/games'
import { row, stack, together, type Block } from '@/print/layout/block'
import { MARKS } from '@/print/layout/marks'
import { sectionTitle, writingLines } from '@/print/layout/ornaments'
import type { Chapter } from '@/print/layout/pages'
import { text } from '@/print/layout/text'
import { GUTTER, SECTION_GAP, STYLES } from '@/print/layout/theme'
import { talentsAndProtection } from './abilities'
import { contextOf, section, type Context } from './context'
import { header, runningHeader } from './header'
import { inventory } from './inventory'
import { machine } from './machine'
import { characteristics, combatFigures } from './profile'
import { breaches, experience } from './progress'
import { combatReminder, difficultyScale } from './reminder'
import { skills } from './skills'
import { status } from './status'
import { vitals } from './vitals'
import { weapons } from './weapons'
import { wounds } from './wounds'
import { isMachine } from '@/games/halo/rules/machines'

const TITLE_ROOM = 15
const SMALLEST_LOG = 31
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

/** Room that a page has left over becomes lines to write on. */
function missionLog({ t, accent }: Context, height: number): Block | null {
  if (height < SMALLEST_LOG) return null
  return stack([sectionTitle(t('halo.print.log'), accent), writingLines(height - TITLE_ROOM)])
}

/** The body diagram stretches to the height of the tracks beside it. */
function health(context: Context): Block {
  return (width, fonts) => {
    const tracks = vitals(context)((width - GUTTER) / 2, fonts)
    const beside = isMachine(context.sheet) ? machine(context) : wounds(context, tracks.height - TITLE_ROOM)
    const pair = row([() => tracks, beside], GUTTER)
    return together(pair, Infinity)(width, fonts)
  }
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
      health(context),
      status(context),
      weapons(context),
      shows('reminders') && combatReminder(context),
      shows('reminders') && difficultyScale(context),
      shows('skills') && skills(context),
      shows('talents') && talentsAndProtection(context),
      shows('inventory') && inventory(context),
      shows('experience') && experience(context),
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
    filler: (height) => (context.shows('log') && !context.fillable ? missionLog(context, height) : null),
  }
}
