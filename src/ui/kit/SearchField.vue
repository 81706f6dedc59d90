<script setup lang="ts">
import { Search } from '@lucide/vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const query = defineModel<string>({ required: true })
</script>

<template>
  <div class="search">
    <Search />
    <input
      v-model="query"
      v-bind="$attrs"
      class="input"
      type="search"
      :aria-label="label"
      :placeholder="label"
    />
  </div>
</template>

<style scoped>
.search {
  position: relative;
  flex: 1 1 160px;
}
svg {
  position: absolute;
  top: 7px;
  left: 8px;
  color: var(--muted);
}
input {
  padding-left: 30px;
}
</style>
