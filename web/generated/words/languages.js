// Generated from locales/.

export default {
  "en": "English",
  "ja": "日本語",
  "ru": "Русский",
  "zh": "简体中文"
};
