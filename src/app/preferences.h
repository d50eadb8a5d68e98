/* The preferences window. */
#pragma once

#include <adwaita.h>

#define PINCER_TYPE_PREFERENCES (pincer_preferences_get_type())
G_DECLARE_FINAL_TYPE(PincerPreferences, pincer_preferences, PINCER, PREFERENCES,
                     AdwPreferencesWindow)
