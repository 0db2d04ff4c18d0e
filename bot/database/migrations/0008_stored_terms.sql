-- An origin now has a form's number and every term, where it had only those that were unusual.
UPDATE games SET facts = json_set(facts, '$.origin', json_patch(
    '{"form":1,"notes":{},"rated":true,"hints":"against nova","level_fixed":false,"rematch":true,
      "resigning_loses_all":false,"forfeits":false,"grace":0,"closes_at":null}',
    coalesce(json_extract(facts, '$.origin'), '{}')
))
WHERE json_valid(facts);

-- Its notes now have names, where they had places in a list.
UPDATE games SET facts = json_set(facts, '$.origin.notes', json_object(
    'best_of', json_extract(facts, '$.origin.notes[0]'),
    'skunks', json_extract(facts, '$.origin.notes[1]'),
    'first_wins', json_extract(facts, '$.origin.notes[2]'),
    'second_wins', json_extract(facts, '$.origin.notes[3]')
))
WHERE origin_kind = 'match' AND json_valid(facts);

UPDATE games SET facts = json_set(facts, '$.origin.notes', json_object(
    'round', json_extract(facts, '$.origin.notes[0]'),
    'rounds', json_extract(facts, '$.origin.notes[1]'),
    'best_of', json_extract(facts, '$.origin.notes[2]'),
    'first_wins', json_extract(facts, '$.origin.notes[3]'),
    'second_wins', json_extract(facts, '$.origin.notes[4]')
))
WHERE origin_kind = 'event' AND json_valid(facts);
