-- A weekly night keeps its own time zone, so that changing the server's does not move it.
-- events/stored_form.py upgrades the rest of an event as it is read.
UPDATE events SET state = json_set(
    state, '$.zone', coalesce((SELECT zone FROM time_zones WHERE guild_id = events.guild_id), 'UTC')
)
WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.weekly') IS NOT NULL END;
