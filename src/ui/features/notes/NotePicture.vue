<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Link } from '@/core/notes/links'
import { addressOf } from '@/ui/features/workspace/images'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { dotted, t } from '@/ui/kit/i18n'
import ShowButton from './ShowButton.vue'
import { useWhereabouts } from './whereabouts'

const props = defineProps<{ link: Link }>()
const { data } = useWorkspace()
const whereabouts = useWhereabouts(() => props.link)
const picture = computed(() => data.get('picture', props.link.id))
const name = computed(
  () => (!props.link.ownWords && picture.value?.name) || props.link.words || t('notes.kind.picture'),
)
</script>

<template>
  <div v-if="picture" class="frame">
    <img :src="addressOf(picture)" :alt="name" />
    <ShowButton class="show" :shown="{ kind: 'picture', id: link.id }" :name="name" />
  </div>
  <p v-else-if="whereabouts !== 'here'" class="row muted small">
    <ImageOff />{{ dotted([name, t(`notes.${whereabouts}`)]) }}
  </p>
</template>

<style scoped>
.frame {
  position: relative;
  width: fit-content;
}
.frame .show {
  position: absolute;
  top: 6px;
  right: 6px;
  background: var(--raised);
}
</style>
