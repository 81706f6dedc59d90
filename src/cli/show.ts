import { personaOf } from '@/core/character/persona'
import { msg } from '@/core/i18n/message'
import { dossiersIn, type Dossier } from '@/formats/dossier'
import { noCharacter, readInput } from './read'
import { printJson, printLines, type Context } from './terminal'

async function readDossiers(context: Context, file: string): Promise<Dossier[]> {
  const input = await readInput(context, file)
  const dossiers = await dossiersIn(input.records)
  if (dossiers.length > 0) return dossiers
  throw noCharacter(file, input)
}

export async function show(context: Context, file: string, { json }: { json?: boolean }): Promise<void> {
  const { words } = context
  const blocks = (await readDossiers(context, file)).map(({ character, campaign, game }) => ({
    name: character.name,
    game: game.id,
    occupation: personaOf(character).occupation.trim(),
    ...game.statBlock(character.sheet, campaign.ruleset),
  }))
  if (json) {
    const figures = blocks.map(({ name, game, occupation, derived }) => ({
      name,
      game,
      ...(occupation && { occupation }),
      derived,
    }))
    return printJson(context, figures)
  }
  const texts = blocks.map(({ name, occupation, lines: figures }) => {
    const lines = occupation
      ? [{ label: msg('persona.occupation'), parts: [occupation] }, ...figures]
      : figures
    const width = Math.max(...lines.map(({ label }) => words.say(label).length))
    const rows = lines.map(
      ({ label, parts }) => `  ${words.say(label).padEnd(width)}  ${parts.map(words.say).join(' · ')}`,
    )
    return [name.trim() || words.t('character.unnamed'), ...rows].join('\n')
  })
  printLines(context, [texts.join('\n\n')])
}
