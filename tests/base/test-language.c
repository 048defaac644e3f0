#include "base/language.h"

static void test_find(void) {
  g_assert_cmpstr(carom_language_find("ZH-tw")->id, ==, "zh_TW");
  g_assert_cmpstr(carom_language_find("zh")->id, ==, "zh_CN");
  g_assert_null(carom_language_find("tlh"));
}

static void test_follows_the_system_then_switches(void) {
  g_assert_cmpstr(carom_language_get_system()->id, ==, "zh_TW");
  g_assert_cmpstr(_("The disk is full."), ==, "磁碟已滿。");
  carom_language_set(carom_language_find("en"));
  g_assert_cmpstr(_("The disk is full."), ==, "The disk is full.");
  carom_language_set(carom_language_find("zh_CN"));
  g_assert_cmpstr(_("The disk is full."), ==, "磁盘已满。");
  g_assert_cmpstr(carom_language_get()->tag, ==, "zh-cn");
}

int main(int argc, char **argv) {
  /* A locale that few machines have generated. */
  g_unsetenv("LANGUAGE");
  g_setenv("LC_ALL", "zh_HK.UTF-8", TRUE);
  carom_language_init();
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/language/find", test_find);
  g_test_add_func("/language/switch", test_follows_the_system_then_switches);
  return g_test_run();
}
