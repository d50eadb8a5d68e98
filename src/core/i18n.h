/* Finding the translations. */
#pragma once

/* Binds Pincer's text domain, once, from any thread. PINCER_LOCALE_DIR in the environment takes
 * the place of the installed folder, for a program that runs from its build tree. */
void pincer_i18n_init(void);
