import { extname } from 'node:path'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { namingFile, refusalIn } from '@/formats/problems'
import { msg, type Message } from '@/core/i18n/message'
import { copyFor } from '@/core/secrets/players-view'
import { dataById, ofType } from '@/core/records/records'
import { secretsIn, type Secrets } from '@/core/secrets/secrets'
import { mapLines } from './maps'
import { claimOutput } from './output'
import { noCharacter, readInput } from './read'
import { printLines, warn, type Context } from './terminal'

/** It names no one, since a terminal's output travels too. */
function leftOutWarning({
  characterNotes,
  missionNotes,
  personas,
  relationships,
  fightNotes,
  pages,
  maps,
  pictures,
  tags,
  figures,
  secretEntries,
  unknown,
}: Secrets): Message {
  const what = [
    characterNotes + missionNotes + fightNotes > 0 && msg('sharing.cliSecret.notes'),
    personas > 0 && msg('sharing.secret.personas', { count: personas }),
    relationships > 0 && msg('sharing.secret.relationships', { count: relationships }),
    pages > 0 && msg('sharing.secret.pages', { count: pages }),
    maps > 0 && msg('sharing.secret.maps', { count: maps }),
    pictures > 0 && msg('sharing.secret.pictures', { count: pictures }),
    tags > 0 && msg('sharing.secret.tags', { count: tags }),
    figures > 0 && msg('sharing.secret.figures', { count: figures }),
    secretEntries > 0 && msg('sharing.secret.secretEntries', { count: secretEntries }),
    unknown > 0 && msg('sharing.secret.unknown'),
  ]
  return msg('sharing.cliLeftOut', { what: what.filter((it) => it !== false) })
}

export async function convert(
  context: Context,
  file: string,
  { output, gmNotes }: { output: string; gmNotes?: boolean },
): Promise<void> {
  const ending = extname(output).slice(1).toLowerCase()
  if (ending !== 'csv' && ending !== 'md' && ending !== 'html' && ending !== FILE_EXTENSION)
    throw refusalIn(output, msg('cli.badEnding'))
  if (ending === 'html' && gmNotes) throw refusalIn(output, msg('pocket.noSecrets'))

  const input = await readInput(context, file)
  // Another program's map holds no secret of ours.
  const keepsAll = gmNotes || input.importedMap !== undefined
  const records = copyFor(keepsAll, input.records)
  // A table or a post holds no mission and no fight, whoever it is for.
  const isWhole = ending === FILE_EXTENSION
  const secrets = !isWhole
    ? secretsIn(ofType(input.records, 'character'), [...dataById(input.records, 'fight').values()])
    : secretsIn(input.records)
  if (secrets && !keepsAll) warn(context, leftOutWarning(secrets))
  const characters = ofType(records, 'character').length
  if (!isWhole && characters === 0) throw noCharacter(file, input)
  const content = input.content === 'backup' ? 'characters' : input.content
  const target = await claimOutput(context, file, output, isWhole ? content : ending)
  const bytes = await namingFile(file, async () =>
    isWhole
      ? writeMatricule({ content, records })
      : (await import('./writers')).WRITERS[ending](context, records),
  )
  await target.write(bytes)
  for (const loss of input.importedMap?.losses ?? []) warn(context, loss)

  const packs = isWhole ? ofType(records, 'pack').length : 0
  printLines(context, [
    context.words.t('cli.converted', { file: output, characters, packs }),
    ...(isWhole ? mapLines(context, records) : []),
  ])
}
