<script setup lang="ts">
import { Camera } from '@lucide/vue'
import { host } from '@/host'
import { msg } from '@/core/i18n/message'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCharacter } from './context'
import { portraitFrom } from '@/ui/features/workspace/images'

const { character, edit } = useCharacter()

async function choose(): Promise<void> {
  const file = await host.openFile('image')
  if (!file) return
  const record = { id: newId(), type: 'portrait', data: await portraitFrom(file) } as const
  edit(msg('character.portrait'), { portraitId: record.id }, { put: [record] })
}
</script>

<template>
  <button :aria-label="t('character.choosePortrait')" :title="t('character.choosePortrait')" @click="choose">
    <PortraitImage :portrait-id="character.portraitId" :name="character.name" />
    <Camera class="camera" />
  </button>
</template>

<style scoped>
button {
  position: relative;
  flex: none;
}
svg.camera {
  position: absolute;
  bottom: 3px;
  left: 3px;
  width: 22px;
  height: 22px;
  padding: 3px;
  background: var(--raised);
  opacity: 0;
}
button:is(:hover, :focus-visible) .camera {
  opacity: 1;
}
</style>
