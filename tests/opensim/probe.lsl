// Tells the test where every NPC is, and what was said to this prim. The reply may be where to put the owner.

list gHeard;
key gRequest = NULL_KEY;

default {
    state_entry() {
        llSitTarget(<0.0, 0.0, 0.5>, ZERO_ROTATION);
        llListen(7, "", NULL_KEY, "");
        llSetTimerEvent(1.0);
    }

    // A request that was out is never answered.
    changed(integer change) {
        if (change & CHANGED_REGION_START) llResetScript();
    }

    listen(integer channel, string name, key id, string text) {
        gHeard += ["said|" + name + "|" + text];
    }

    timer() {
        if (gRequest != NULL_KEY) return;
        list npcs = osGetNPCList();
        list lines = gHeard;
        integer i;
        for (i = 0; i < llGetListLength(npcs); i += 3) {
            key npc = llList2Key(npcs, i);
            lines += [llDumpList2String(["npc", llList2String(npcs, i + 2), npc, llList2Vector(npcs, i + 1),
                                         llRot2Euler(osNpcGetRot(npc)), llGetAgentSize(npc)] + llGetAnimationList(npc), "|")];
        }
        gRequest = llHTTPRequest("http://127.0.0.1:8081/", [HTTP_METHOD, "POST"], llDumpList2String(lines, "\n"));
        if (gRequest != NULL_KEY) gHeard = [];
    }

    http_response(key request, integer status, list metadata, string body) {
        gRequest = NULL_KEY;
        if (status == 200 && body != "") osLocalTeleportAgent(llGetOwner(), (vector)body, ZERO_VECTOR, ZERO_VECTOR, 0);
    }
}
