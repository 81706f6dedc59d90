import { msg } from '@/core/i18n/message'
import { sceneOf } from '@/core/map/scene'
import { loadedGame } from '@/core/game/registry'
import { dataById, ofType, type RecordOf } from '@/core/records/records'
import { copyFor } from '@/core/secrets/players-view'
import { gatherFight } from '@/storage/transfer'
import { bitmapOf, maskedPictures } from '@/ui/features/workspace/masked-pictures'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { paintScene } from './paint-scene'

/** Puts a fight's map on the clipboard, as a PNG. */
export async function copyPicture(record: RecordOf<'fight'>, forGm: boolean): Promise<void> {
  const toasts = useToasts()
  const gathered = await gatherFight(useWorkspace().data, record)
  const records = copyFor(forGm, [...gathered, ...(forGm ? [] : await maskedPictures(gathered))])
  const [fight, map] = [ofType(records, 'fight')[0]?.data, ofType(records, 'map')[0]?.data]
  const ruleset = ofType(records, 'campaign')[0]?.data.ruleset
  const scene = fight && map && ruleset && sceneOf(loadedGame(fight.game), { fight, map, ruleset }, forGm)
  if (!scene) return void toasts.show(msg('map.copy.nothing'), { tone: 'warning' })
  const picture = dataById(records, 'picture').get(scene.map.pictureId ?? '')
  const png = await paintScene(scene, picture ? await bitmapOf(picture).catch(() => null) : null)
  try {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })])
  } catch {
    return void toasts.show(msg('map.copy.failed'), { tone: 'warning' })
  }
  toasts.show(msg(forGm ? 'map.copy.doneGm' : 'map.copy.done'), forGm ? { tone: 'warning' } : {})
}
