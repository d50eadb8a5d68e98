/* The window's actions that teach and generate: win.learn, win.lesson (a technique's key) and
 * win.generate. */
#pragma once

#include "app/window.h"

void pincer_window_add_learn_actions(PincerWindow *self);
