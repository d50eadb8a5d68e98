#include "app/settings.h"

PincerTechniqueSet pincer_settings_get_chosen_techniques(GSettings *settings)
{
    g_autoptr(GVariant) choices = g_settings_get_value(settings, "techniques");
    PincerTechniqueSet techniques = pincer_techniques_default();
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        gboolean on = FALSE;
        if (!g_variant_lookup(choices, pincer_techniques[id].key, "b", &on))
            continue;
        techniques &= ~pincer_technique_bit(id);
        if (on)
            techniques |= pincer_technique_bit(id);
    }
    return techniques;
}

void pincer_settings_choose_technique(GSettings *settings, const PincerTechnique *technique,
                                      gboolean on)
{
    PincerTechniqueSet bit = pincer_technique_bit(technique->id);
    PincerTechniqueSet chosen = pincer_settings_get_chosen_techniques(settings);
    chosen = on ? chosen | bit : chosen & ~bit;

    /* Only departures from the defaults are kept, so a technique added later starts at its own. */
    GVariantBuilder choices = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{sb}"));
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++)
        if ((chosen ^ pincer_techniques_default()) & pincer_technique_bit(id))
            g_variant_builder_add(&choices, "{sb}", pincer_techniques[id].key,
                                  (chosen & pincer_technique_bit(id)) != 0);
    g_settings_set_value(settings, "techniques", g_variant_builder_end(&choices));
}

PincerTechniqueSet pincer_settings_get_techniques(GSettings *settings)
{
    PincerTechniqueSet techniques = pincer_settings_get_chosen_techniques(settings);
    if (!g_settings_get_boolean(settings, "uniqueness"))
        techniques &= ~pincer_techniques_with_trait(PINCER_TRAIT_UNIQUENESS);
    return techniques;
}
