import { freeName } from '@/core/campaign/names'
import type { Edit } from '@/storage/consequences'
import type { Workspace } from '@/storage/workspace'

/** Numbers a campaign that arrives under the name of another, whether it is new, imported or out of the bin. */
export function withCampaignsNamed(workspace: Workspace, edit: Edit): Edit {
  const { put = [], remove = [] } = edit
  if (!put.some(({ id, type }) => type === 'campaign' && !workspace.get('campaign', id))) return edit
  const taken = workspace.all('campaign').flatMap(({ id, data }) => (remove.includes(id) ? [] : [data.name]))
  const named = put.map((record) => {
    if (record.type !== 'campaign' || workspace.get('campaign', record.id)) return record
    const name = freeName(record.data.name, taken)
    taken.push(name)
    return { ...record, data: { ...record.data, name } }
  })
  return { ...edit, put: named }
}
