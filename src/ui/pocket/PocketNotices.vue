<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { dateTime, nameOf, t } from '@/ui/kit/i18n'
import type { OtherPlay } from './kept-play'
import type { PocketPage } from './page'

const props = defineProps<{ page: PocketPage }>()
const workspace = useWorkspace()
const { other } = props.page
const dated = (at: string): string => dateTime(at, { dateStyle: 'medium', timeStyle: 'short' })

function goBackTo(play: OtherPlay): void {
  workspace.commitWithUndoOffer({ label: msg('pocket.takeOther'), put: play.characters })
  props.page.answer(play)
}
</script>

<template>
  <p v-if="!page.hasStorage || workspace.status.kind === 'failed'" class="notice danger" role="alert">
    {{ t('pocket.notKept') }}
  </p>
  <div v-if="other" class="notice" role="status">
    <p>
      {{
        t('pocket.otherPlay', {
          names: other.characters.map(({ data }) => nameOf(data)),
          exported: dated(other.exportedAt),
          played: dated(other.playedAt),
          date: dated(page.exportedAt),
        })
      }}
    </p>
    <div class="row wrap">
      <button class="button" @click="page.answer(other)">{{ t('pocket.keepThis') }}</button>
      <button class="button" @click="goBackTo(other)">{{ t('pocket.takeOther') }}</button>
    </div>
  </div>
</template>
