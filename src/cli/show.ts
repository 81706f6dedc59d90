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
    ...game.statBlock(character.sheet, campaign.ruleset),
  }))
  if (json) {
    const figures = blocks.map(({ name, game, derived }) => ({ name, game, derived }))
    return printJson(context, figures)
  }
  const texts = blocks.map(({ name, lines }) => {
    const width = Math.max(...lines.map(({ label }) => words.say(label).length))
    const rows = lines.map(
      ({ label, parts }) => `  ${words.say(label).padEnd(width)}  ${parts.map(words.say).join(' · ')}`,
    )
    return [name.trim() || words.t('character.unnamed'), ...rows].join('\n')
  })
  printLines(context, [texts.join('\n\n')])
}
