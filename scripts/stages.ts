import type { Rolldown } from 'vite'

/**
 * Each file costs the window a trip to the main process, and a first sheet would need 180. So what is always fetched
 * together makes one chunk. A module belongs to the first stage whose files import it, however indirectly.
 */
const STAGES = {
  outline:
    /\/games\/[^/]+\/(ui\/screens|(rules|locales)\/outline)\.ts$|\/(EmblemImage|RosterTable)\.vue$|\/players\.html$/,
  ready:
    /\/games\/[^/]+\/(rules\/game|(ui|locales)\/index)\.ts$|\/(later\/index|fight-upgrade)\.ts$|\/AskedDialogs\.vue$/,
  sheet: /\/(CharacterScreen|DiceLog)\.vue$|\/games\/[^/]+\/ui\/sheet\/\w+Sheet\.vue$/,
}
const GAME = /\/src\/games\/([^/]+)\//

function isImportedBy(files: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const found = new Set([id])
  for (const module of found) {
    if (files.test(module.replaceAll('\\', '/'))) return true
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer)
  }
  return false
}

/** The players' page must get none of the GM's code. Null leaves a module to the bundler. */
function startChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  if (!isImportedBy(/\/index\.html$/, id, graph)) return null
  return isImportedBy(/\/players\.html$/, id, graph) ? 'common' : 'start'
}

function laterChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  // A library's index imports all of it, used or not.
  if (id.includes('node_modules')) return null
  const [stage] = Object.entries(STAGES).find(([, files]) => isImportedBy(files, id, graph)) ?? []
  const game = GAME.exec(id.replaceAll('\\', '/'))?.[1]
  // The games' outlines share little, and each must stay small.
  return stage && (game || stage !== 'outline') ? `${game ?? 'app'}-${stage}` : null
}

const STAGED = new RegExp(`^(index|common|.+-(${Object.keys(STAGES).join('|')}))$`)

export const inStages: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [{ name: startChunk, tags: ['$initial'], priority: 1 }, { name: laterChunk }],
    includeDependenciesRecursively: false,
  },
  // V8 then compiles these whole, off the main thread, and keeps all of it in its cache for the next launch.
  postBanner: ({ name }) => (STAGED.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
}
