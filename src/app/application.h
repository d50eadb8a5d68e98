/* The application: one window, whichever launch asks for it. */
#pragma once

#include <adwaita.h>

#define PINCER_TYPE_APPLICATION (pincer_application_get_type())
G_DECLARE_FINAL_TYPE(PincerApplication, pincer_application, PINCER, APPLICATION, AdwApplication)

PincerApplication *pincer_application_new(void);
