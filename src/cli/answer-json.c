#include "cli/answer-json.h"

#include "core/names.h"
#include "explain/explain.h"
#include "formats/overlay-json.h"
#include "formats/writer.h"

static const char *const outcome_keys[] = {
    [PINCER_OUTCOME_FOUND] = "found",
    [PINCER_OUTCOME_SOLVED] = "solved",
    [PINCER_OUTCOME_STUCK] = "stuck",
    [PINCER_OUTCOME_WORK_LIMIT] = "work-limit",
    [PINCER_OUTCOME_NO_SOLUTION] = "no-solution",
    [PINCER_OUTCOME_CANCELLED] = "cancelled",
};

static JsonArray *add_array(JsonObject *object, const char *name)
{
    JsonArray *array = json_array_new();
    json_object_set_array_member(object, name, array);
    return array;
}

static void add_candidates(JsonObject *object, const char *name, const PincerCandidateSet *set)
{
    JsonArray *array = add_array(object, name);
    PINCER_FOREACH_CANDIDATE(candidate, set)
        json_array_add_string_element(array, pincer_candidate_name(candidate).text);
}

static void add_picture(JsonObject *object, const char *text, const PincerOverlay *overlay)
{
    json_object_set_string_member(object, "text", text);
    json_object_set_member(object, "overlay", pincer_overlay_to_json(overlay));
}

static JsonObject *step_object(const PincerBoard *board, const PincerStep *step)
{
    g_autoptr(PincerExplanation) explanation = pincer_explain(board, step);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "technique", step->technique->key);
    json_object_set_string_member(object, "name", pincer_technique_name(step->technique));
    json_object_set_string_member(object, "title", explanation->title);
    add_candidates(object, "placements", &step->placements);
    add_candidates(object, "eliminations", &step->eliminations);
    JsonArray *premises = add_array(object, "premises");
    PINCER_FOREACH_PREMISE(premise, &step->premises)
        json_array_add_string_element(premises, pincer_premise_name(premise).text);
    json_object_set_boolean_member(object, "assumes_unique", pincer_step_assumes_unique(step));
    json_object_set_string_member(object, "notation", explanation->notation);
    g_autofree char *text = pincer_explanation_text(explanation);
    add_picture(object, text, &explanation->overlay);

    JsonArray *frames = add_array(object, "frames");
    for (guint i = 0; i < explanation->frames->len; i++) {
        const PincerFrame *frame = explanation->frames->pdata[i];
        JsonObject *frame_object = json_object_new();
        add_picture(frame_object, frame->text, &frame->overlay);
        json_array_add_object_element(frames, frame_object);
    }
    return object;
}

static void append_object(GString *out, JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(node, FALSE);
    g_string_append(out, text);
}

void cli_append_answer_json(GString *out, const PincerAnswer *answer, gboolean is_path)
{
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *position = pincer_library_line_write(&answer->start);
    json_object_set_string_member(object, "position", position);
    json_object_set_int_member(object, "solutions", answer->n_solutions);
    json_object_set_string_member(object, "outcome", outcome_keys[answer->outcome]);
    JsonArray *limited = add_array(object, "limited");
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        if (answer->limited & pincer_technique_bit(id))
            json_array_add_string_element(limited, pincer_techniques[id].key);
    }
    add_array(object, "steps");
    append_object(out, object);

    /* A hard path's tree would take hundreds of megabytes, so the steps are written one by one
     * into the empty array that ends the object. */
    g_string_truncate(out, out->len - strlen("]}"));
    PincerBoard board = answer->start;
    for (guint i = 0; i < answer->steps->len; i++) {
        g_autoptr(JsonObject) step = step_object(&board, answer->steps->pdata[i]);
        if (i)
            g_string_append_c(out, ',');
        append_object(out, step);
        if (is_path)
            pincer_step_apply(answer->steps->pdata[i], &board);
    }
    g_string_append(out, "]}\n");
}

void cli_append_error_json(const char *message, GString *out)
{
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    json_object_set_string_member(object, "error", valid);
    append_object(out, object);
    g_string_append_c(out, '\n');
}
